import type { StoredSummary } from "../game/archive/summary";
import { BASELINE_ABANDONED, baselineResultsSlot } from "../game/archive/totals";
import { isStarted, queueOf, statusOf } from "../game/game";
import { SAVED_GAME } from "../game/stored";
import { addDays, canBeFinished } from "../platform/dates";
import type { Store } from "../platform/storage/store";

/** "open" is a round that may yet end: it can be finished, or its moves are waiting to be sent. */
export type Outcomes = Record<string, "won" | "lost" | "abandoned" | "open">;

/** Every date whose round was begun: from the baseline, the saved rounds and the history. */
export function dailyOutcomes(store: Store, history: StoredSummary[], today: string): Outcomes {
  const outcomes: Outcomes = {};
  const ended: Outcomes = { ...baselineResultsSlot(store).current.value };
  for (const date of store.slot(BASELINE_ABANDONED, "daily-abandoned").current.value ?? []) {
    outcomes[date] = "abandoned";
  }
  for (const [, game] of store.all(SAVED_GAME, "round:")) {
    const [date, status] = [game.board.id, statusOf(game)];
    const mayEnd = canBeFinished(date, today) || queueOf(game).length;
    if (status !== "playing") ended[date] = status;
    else if (isStarted(game)) outcomes[date] = mayEnd ? "open" : "abandoned";
  }
  for (const { level, date, status } of history) {
    if (level !== "daily" || !date) continue;
    if (status === "abandoned") outcomes[date] ??= status;
    else ended[date] = status;
  }
  return { ...outcomes, ...ended };
}

/** The wins in a row that end on this date. */
export function streakOn(outcomes: Outcomes, date: string): number {
  let days = 0;
  while (outcomes[addDays(date, -days)] === "won") days++;
  return days;
}

export function dailyStatistics(outcomes: Outcomes, today: string) {
  const decided = Object.keys(outcomes)
    .filter((date) => outcomes[date] !== "open")
    .sort();
  const streaks = new Map<string, number>();
  let bestStreak = 0;
  for (const date of decided.filter((each) => outcomes[each] === "won")) {
    const streak = 1 + (streaks.get(addDays(date, -1)) ?? 0);
    streaks.set(date, streak);
    bestStreak = Math.max(bestStreak, streak);
  }
  // After a flight west, the last result is later than today.
  let last = [today, ...decided].sort().at(-1) as string;
  // A date that can still be won breaks no streak.
  while (outcomes[last] ? outcomes[last] === "open" : last === today) last = addDays(last, -1);
  return { played: decided.length, won: streaks.size, streak: streaks.get(last) ?? 0, bestStreak };
}
