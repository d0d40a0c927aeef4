// The links that carry races, in every version.
import { undoChatEscapes } from "../../platform/chatEscapes";
import { type LinkFault, LONGEST_LINK, type RaceLink } from "./contents";
import { readVersion1 } from "./version1";
import { readVersion2, writeVersion2 } from "./version2";

export const pathOfLink = (link: RaceLink) => `/b#${writeVersion2(link)}`;

/** Reads what follows the `#`. However long that is, the work is bounded. */
export function readLink(fragment: string): RaceLink | LinkFault {
  const text = fragment.slice(0, LONGEST_LINK);
  if (text === "") return "cut-short";
  if (text.startsWith("1")) return readVersion1(text);
  if (text.startsWith("2")) return readVersion2(text);
  return /^[3-9]/.test(text) ? "newer" : "unknown";
}

/**
 * The path of a race's link in pasted text, such as a whole chat message, or null. The link holds
 * all of the race, so it may be from any host. If it is damaged, its path leads to words on that.
 */
export function racePathIn(text: string): string | null {
  const [, fragment] =
    /\/(?:b|b\/x\w+|game\/[\w-]+)\/?#([1-9][\w-]*)/.exec(undoChatEscapes(text)) ?? [];
  return fragment ? `/b#${fragment}` : null;
}
