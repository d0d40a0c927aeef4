// Best times and averages. Lists here run from oldest to newest.
import { groupBy } from "../../platform/grouping";
import type { StoredSummary } from "./summary";

export const BESTS_KEPT = 10;

/** Times compare only within one of these: a level, or one custom size. */
export const contestOf = ({ level, width, height, mine_count }: StoredSummary) =>
  level === "custom" ? `${width}x${height}x${mine_count}` : level;

/** A stored game may count and yet have no time, which would be a best that nobody could beat. */
export const isTimedWin = ({ status, standing, ms }: StoredSummary) =>
  status === "won" && standing === "counts" && ms > 0;

/** 3BV a second. Only a win has cleared its 3BV. */
export const speedOf = ({ status, bbbv, ms }: StoredSummary) =>
  status === "won" && bbbv && ms ? (1000 * bbbv) / ms : null;

/** 3BV over all clicks. Null where some of them were not counted. */
export const winEfficiencyOf = ({ status, bbbv, clicks, hasAllClicks }: StoredSummary) =>
  status === "won" && bbbv && hasAllClicks ? bbbv / clicks : null;

/** Of equal times, the one set first leads. */
export const bestOf = <Each extends StoredSummary>(summaries: Each[]) =>
  summaries
    .filter(isTimedWin)
    .sort((a, b) => a.ms - b.ms)
    .slice(0, BESTS_KEPT);

/** Every game that is among the best under some choice of level, grade and guessing. */
export function allBests(summaries: StoredSummary[]): Set<StoredSummary> {
  const atLevels = summaries.filter(({ level }) => level !== "other");
  const groups = groupBy(atLevels, (it) => [contestOf(it), it.noGuess, it.grade].join());
  return new Set(groups.flatMap(bestOf));
}

/** The mean of the last `count`, or null until there are that many. */
export function averageOf(values: number[], count: number): number | null {
  if (values.length < count) return null;
  return values.slice(-count).reduce((sum, each) => sum + each, 0) / count;
}
