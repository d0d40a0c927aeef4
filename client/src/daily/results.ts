import { type DailyResults, dailyResultsSchema, type Game } from "../storage/schemas";
import { slotAt } from "../storage/slot";
import { addDays } from "../ui/format";

export const resultsSlot = slotAt("daily-results", dailyResultsSchema);

/** A round counts once, for its own date. */
export function recordRound({ board, status }: Game): void {
  const results = resultsSlot.read() ?? {};
  if (status !== "playing" && !results[board.id])
    resultsSlot.write({ ...results, [board.id]: status });
}

export function dailyStatistics(results: DailyResults, today: string) {
  const streaks = new Map<string, number>();
  let bestStreak = 0;
  for (const date of Object.keys(results).sort()) {
    if (results[date] !== "won") continue;
    const streak = 1 + (streaks.get(addDays(date, -1)) ?? 0);
    streaks.set(date, streak);
    bestStreak = Math.max(bestStreak, streak);
  }
  // Until today's round is over, yesterday's streak is still alive.
  const streak = streaks.get(results[today] ? today : addDays(today, -1)) ?? 0;
  return { played: Object.keys(results).length, won: streaks.size, streak, bestStreak };
}
