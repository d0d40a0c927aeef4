// Whether a game counts as a fair try, or the one reason why not. Every screen asks here.
import { t } from "../platform/words/words";
import { clockOf, type Game, hasNote, helperPressesOf, statusOf } from "./game";
import { isReveal } from "./log";

export const STANDINGS = [
  "counts",
  "someone-else",
  "went-on",
  "seen",
  "help",
  "stopped-clock",
  // The first click won, before the clock had started.
  "one-click",
  // All that is known is that it did not count.
  "reason-not-kept",
] as const;

export type Standing = (typeof STANDINGS)[number];

const hadHelp = (game: Game) =>
  (["hint", "odds", "analysis"] as const).some((note) => hasNote(game, note)) ||
  (["reveal-safe", "flag-mine"] as const).some((helper) => helperPressesOf(game, helper).length);

const isWonByFirstClick = (game: Game) =>
  clockOf(game) === 0 && statusOf(game) === "won" && game.log.filter(isReveal).length === 1;

export function standingOf(game: Game): Standing {
  if (game.origin.kind === "recording") return "someone-else";
  if (hasNote(game, "go-on")) return "went-on";
  if (hasNote(game, "seen")) return "seen";
  if (hadHelp(game)) return "help";
  if (hasNote(game, "untimed")) return "stopped-clock";
  if (isWonByFirstClick(game)) return "one-click";
  return game.unknown?.whyUnranked ? "reason-not-kept" : "counts";
}

/** A sentence on why a time does not count. */
export const whyNotText = (standing: Exclude<Standing, "counts">) => t(`standing-${standing}`);
