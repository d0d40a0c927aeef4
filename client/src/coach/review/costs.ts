// What cost a game most: its pauses, one kind of wasted click, or the chords that it missed.
import type { Board, Review } from "../../platform/api/types";
import { t } from "../../platform/words/words";
import { paceOf, slowMsAt, sum } from "../timing";
import { secondsText } from "./labels";
import { type Turn, waitsOf } from "./turns";

const WASTE_KINDS = ["no_effect", "unused_flags", "undone", "needless"] as const;

const SLOW_MOVES_LISTED = 3;
/** One stray click is no habit. */
const LEAST_CLICKS = 2;

export interface Cost {
  cause: "pauses" | "chords" | (typeof WASTE_KINDS)[number];
  /** The slow moves, or the clicks that could have been saved. */
  count: number;
  ms: number;
}

/** The longest first. A fast player loses time to pauses far shorter than those of a key moment. */
function slowTurnsOf(turns: Turn[]): Turn[] {
  const slowMs = slowMsAt(paceOf(waitsOf(turns)));
  const slow = turns.filter(({ thinkingMs }) => thinkingMs >= slowMs);
  return slow.sort((a, b) => b.thinkingMs - a.thinkingMs);
}

export const slowestTurnsOf = (turns: Turn[]) => slowTurnsOf(turns).slice(0, SLOW_MOVES_LISTED);

/** Where there are no chords, a flag is only ever a note. */
export const wasteKindsOf = ({ rules }: Board) =>
  WASTE_KINDS.filter((kind) => rules.chording || kind !== "unused_flags");

/** Causes are compared by the time that they took. */
export function greatestCost(turns: Turn[], review: Review, board: Board): Cost | undefined {
  const pace = paceOf(waitsOf(turns));
  const slow = waitsOf(slowTurnsOf(turns));
  // The wait before a slow click belongs to the pause, and not to the click as well.
  const clickMs = (index: number) => {
    const ms = turns[index]?.thinkingMs ?? 0;
    return ms >= slowMsAt(pace) ? pace : ms;
  };
  const wasted = wasteKindsOf(board).map((cause) => {
    const clicks = review.waste[cause];
    return { cause, count: clicks.length, ms: sum(clicks.map(clickMs)) };
  });
  // The review lists only the chords that save most, and the clicks of the rest were like theirs.
  const replaced = review.missed_chords.flatMap(({ replaces }) => replaces).map(clickMs);
  const count = review.chords_would_save;
  const chords: Cost = { cause: "chords", count, ms: (count * sum(replaced)) / replaced.length };
  const costs: Cost[] = [...wasted, chords].filter(({ count }) => count >= LEAST_CLICKS);
  if (slow.length) costs.push({ cause: "pauses", count: slow.length, ms: sum(slow) });
  return costs.sort((a, b) => b.ms - a.ms || b.count - a.count)[0];
}

export const costText = ({ cause, count, ms }: Cost, clicks: number) =>
  t(`cost-${cause}`, { count, clicks, seconds: secondsText(ms) });
