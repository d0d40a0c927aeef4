// What cost a game most: its pauses, one kind of wasted click, or the chords that it missed.
import type { Board, Review } from "../../platform/api/types";
import { t } from "../../platform/words/words";
import { secondsText } from "./labels";
import { PAUSE_PACES, paceOf, type Turn } from "./turns";

const WASTE_KINDS = ["no_effect", "unused_flags", "undone", "needless"] as const;

/** A fast player loses time to pauses far shorter than those that make a key moment. */
const LEAST_SLOW_MS = 1000;
/** One stray click is no habit. */
const LEAST_CLICKS = 2;

export interface Cost {
  cause: "pauses" | "chords" | (typeof WASTE_KINDS)[number];
  /** The slow moves, or the clicks that could have been saved. */
  count: number;
  ms: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Where there are no chords, a flag is only ever a note. */
export const wasteKindsOf = ({ rules }: Board) =>
  WASTE_KINDS.filter((kind) => rules.chording || kind !== "unused_flags");

/** Causes are compared by the time that they took. */
export function greatestCost(turns: Turn[], review: Review, board: Board): Cost | undefined {
  const pace = paceOf(turns);
  const isSlow = (ms: number) => ms >= Math.max(LEAST_SLOW_MS, PAUSE_PACES * pace);
  const slow = turns.map(({ thinkingMs }) => thinkingMs).filter(isSlow);
  // The wait before a slow click belongs to the pause, and not to the click as well.
  const clickMs = (index: number) => {
    const ms = turns[index]?.thinkingMs ?? 0;
    return isSlow(ms) ? pace : ms;
  };
  const wasted = wasteKindsOf(board).map((cause) => {
    const clicks = review.waste[cause];
    return { cause, count: clicks.length, ms: sum(clicks.map(clickMs)) };
  });
  const missed = review.missed_chords;
  const chords: Cost = {
    cause: "chords",
    count: sum(missed.map(({ saves }) => saves)),
    ms: sum(
      missed.map(({ saves, replaces }) => (saves * sum(replaces.map(clickMs))) / replaces.length),
    ),
  };
  const costs: Cost[] = [...wasted, chords].filter(({ count }) => count >= LEAST_CLICKS);
  if (slow.length) costs.push({ cause: "pauses", count: slow.length, ms: sum(slow) });
  return costs.sort((a, b) => b.ms - a.ms || b.count - a.count)[0];
}

export const costText = ({ cause, count, ms }: Cost, clicks: number) =>
  t(`cost-${cause}`, { count, clicks, seconds: secondsText(ms) });
