// What a pasted text holds: a link to a game, a board's mines, or a position.
import { positionPath } from "../coach/positions";
import { addressOf, navigate } from "../platform/router";
import { racePathIn } from "../races/link/link";
import { type BadText, orFault } from "./badText";
import { hasBoardLink, readBoardLink } from "./boardLink";
import { keepLayout } from "./imports";
import { hasPositionLink, type ReadPosition, readPosition } from "./positionText";

export type Pasted = { path: string } | { layout: string[] } | ReadPosition;

/** A board's id means something only to the server that dealt it, so only our own links count. */
function boardPathIn(text: string): string | null {
  const [, afterAddress = ""] = text.split(addressOf("/b/"));
  const [id] = /^[\w-]+/.exec(afterAddress) ?? [];
  return id ? `/b/${id}` : null;
}

const gamePathIn = (text: string) => racePathIn(text) ?? boardPathIn(text);

export const hasLink = (text: string) =>
  Boolean(gamePathIn(text)) || hasBoardLink(text) || hasPositionLink(text);

/** `blank` is the doubtful symbol of a position that stands for an open 0, if one does. */
export function readPasted(text: string, blank?: string): Pasted | BadText {
  return orFault((): Pasted => {
    const path = gamePathIn(text);
    if (path) return { path };
    const layout = readBoardLink(text);
    return layout ? { layout } : readPosition(text, blank);
  });
}

export const leavesQuestion = (pasted: Pasted) =>
  "grid" in pasted && Boolean(pasted.omitsTotal || pasted.doubtful);

export async function goTo(pasted: Pasted): Promise<void> {
  if ("path" in pasted) navigate(pasted.path);
  else if ("layout" in pasted) navigate(await keepLayout(pasted.layout));
  else navigate(positionPath(pasted));
}
