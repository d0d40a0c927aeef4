import { resultsSlot } from "../game/dailies";
import { isUnderWay, queueOf } from "../game/game";
import { addDays, canBeFinished } from "../platform/dates";
import { KINDS } from "../platform/storage/kinds";
import type { Store } from "../platform/storage/store";
import { REGISTRY } from "../settings/backup/registry";

/** "open" is a round that may yet end: it can be finished, or its moves are waiting to be sent. */
export type Outcomes = Record<string, "won" | "lost" | "abandoned" | "open">;

/** The dates of unfinished rounds that are no longer kept. */
export const abandonedSlot = (store: Store) =>
  store.slot(REGISTRY.abandonedDates, "daily-abandoned");

/** Every date whose round was begun. */
export function dailyOutcomes(store: Store, today: string): Outcomes {
  const outcomes: Outcomes = {};
  for (const date of abandonedSlot(store).current.value ?? []) outcomes[date] = "abandoned";
  for (const [, game] of store.all(KINDS.game, "round:")) {
    const mayEnd = canBeFinished(game.board.id, today) || queueOf(game).length;
    if (isUnderWay(game)) outcomes[game.board.id] = mayEnd ? "open" : "abandoned";
  }
  return { ...outcomes, ...resultsSlot(store).current.value };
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
