// Players' names. Those in a link are a stranger's text.

export const NAME_BYTES = 24;

// Controls, and the characters that change the direction of the text after them. They are listed
// by number, so that browsers with different versions of Unicode agree on a name.
const UNWANTED = /[\p{Cc}\p{Cs}\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f]/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ZERO_WIDTH_SPACE = "\u200b";

/** The start of the text that fits in a name, in whole characters. */
export function cutToFit(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(NAME_BYTES));
  return text.slice(0, read);
}

/** One line that fits. Cleaning a clean name does not change it. */
export function cleanName(text: string): string {
  const line = text.replace(/\s/g, " ").replace(UNWANTED, "").replace(/ +/g, " ");
  return cutToFit(line.trim()).trim();
}

/** The name for a chat message, where it must not reorder its line, ping anyone or become a link. */
export function nameForChat(name: string): string {
  const inert = name.replace(/[.:@](?=\S)/g, `$&${ZERO_WIDTH_SPACE}`);
  return RIGHT_TO_LEFT.test(name) ? `\u2068${inert}\u2069` : inert;
}
