// What a list of results says about a player's form. Lists here run from oldest to newest.
import type { Result } from "./historyKinds";

export const BESTS_KEPT = 10;

/** Times compare only within one of these: a level, or one custom size. */
export const contestOf = ({ level, width, height, mine_count }: Result) =>
  level === "custom" ? `${width}x${height}x${mine_count}` : level;

export const isTimedWin = ({ status, ranked }: Result) => status === "won" && ranked;

/** 3BV a second. Only a win has cleared its 3BV. */
export const speedOf = ({ status, bbbv, ms }: Result) =>
  status === "won" && bbbv && ms ? (1000 * bbbv) / ms : null;

/** Of equal times, the one set first leads. */
export const bestOf = (results: Result[]) =>
  results
    .filter(isTimedWin)
    .sort((a, b) => a.ms - b.ms)
    .slice(0, BESTS_KEPT);

/** Every game that is among the best under some choice of level, grade and guessing. */
export function allBests(results: Result[]): Set<Result> {
  const groups = new Map<string, Result[]>();
  for (const result of results.filter(({ level }) => level !== "link")) {
    const name = [contestOf(result), result.noGuess, result.grade].join();
    if (!groups.get(name)?.push(result)) groups.set(name, [result]);
  }
  return new Set([...groups.values()].flatMap(bestOf));
}

/** The mean of the last `count`, or null until there are that many. */
export function averageOf(values: number[], count: number): number | null {
  if (values.length < count) return null;
  return values.slice(-count).reduce((sum, each) => sum + each, 0) / count;
}
