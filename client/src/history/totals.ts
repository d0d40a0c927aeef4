import { dailyOutcomes, dailyStatistics } from "../daily/streaks";
import { contestOf, isTimedWin } from "../game/archive/bests";
import type { Result } from "../game/archive/historyKinds";
import { STANDARD_LEVELS } from "../game/levels";
import { recordSlot } from "../game/records";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";

export interface Totals {
  played: number;
  won: number;
  bestMs: number | null;
}

const least = (a: number | null, b: number | null) => (a === null || (b !== null && b < a) ? b : a);

/**
 * All that was ever played at each level, in the order to show them. The statistics go further
 * back than the history: release 1 kept nothing else.
 */
export function totalsByLevel(results: Result[]): Map<string, Totals> {
  const today = currentDate();
  const totals = new Map<string, Totals>();
  const at = (level: string) => {
    if (!totals.has(level)) totals.set(level, { played: 0, won: 0, bestMs: null });
    return totals.get(level) as Totals;
  };
  const counted = [
    ["daily", { ...dailyStatistics(dailyOutcomes(store, today), today), bestMs: null }] as const,
    ...STANDARD_LEVELS.map((level) => [level, recordSlot(store, level).read()] as const),
  ];
  for (const [level] of counted) at(level);
  for (const result of results) {
    const sum = at(contestOf(result));
    sum.played++;
    if (result.status === "won") sum.won++;
    if (isTimedWin(result) && result.level !== "link") sum.bestMs = least(sum.bestMs, result.ms);
  }
  for (const [level, record] of counted) {
    const kept = at(level);
    const { played, won } = record && record.played >= kept.played ? record : kept;
    totals.set(level, { played, won, bestMs: least(kept.bestMs, record?.bestMs ?? null) });
  }
  return new Map([...totals].filter(([, { played }]) => played));
}
