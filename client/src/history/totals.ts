import { dailyOutcomes, dailyStatistics } from "../daily/streaks";
import { contestOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { levelTotals, type Totals } from "../game/archive/totals";
import { STANDARD_LEVELS } from "../game/levels";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";

export type { Totals };

/** All that was ever played at each level, in the order to show them. */
export function totalsByLevel(history: Summary[]): Map<string, Totals> {
  const today = currentDate();
  const totalsAt = (level: string): Totals => {
    const totals = levelTotals(store, history, level);
    if (level === "link") return { ...totals, bestMs: null };
    if (level !== "daily") return totals;
    return { ...totals, ...dailyStatistics(dailyOutcomes(store, history, today), today) };
  };
  const levels = new Set(["daily", ...STANDARD_LEVELS, ...history.map(contestOf)]);
  const all = [...levels].map((level) => [level, totalsAt(level)] as const);
  return new Map(all.filter(([, { played }]) => played));
}
