// The games that a player has played in one go. They are read from the history, and so outlast a reload.
import { contestOf } from "./bests";
import type { Summary } from "./summary";

/** A break longer than this ends a sitting. */
const LONGEST_BREAK_MS = 30 * 60_000;

/** Of a history from oldest to newest, the games of one contest that ended in the present sitting. */
export function sittingOf(history: Summary[], contest: string, now: number): Summary[] {
  const sitting: Summary[] = [];
  let nextStart = now;
  for (const summary of history.toReversed()) {
    if (nextStart - summary.at > LONGEST_BREAK_MS) break;
    nextStart = summary.at - summary.ms;
    if (contestOf(summary) === contest && summary.status !== "abandoned") sitting.push(summary);
  }
  return sitting.reverse();
}
