// Which games the advice rests on. Lists here run from oldest to newest.
import { contestOf } from "../game/archive/bests";
import type { Study } from "../game/archive/study";
import type { Summary } from "../game/archive/summary";
import { MAX_MOVES } from "../game/game";
import type { StudiedGame } from "./causes";

/** Older games would tell of the player as they were. As many again before these give the trend. */
export const RECENT_GAMES = 20;

/** Of values that are equally common, the one that came last. */
export function commonest<Value>(values: Value[]): Value | undefined {
  const timesOf = (value: Value) => values.filter((each) => each === value).length;
  return values.toSorted((a, b) => timesOf(a) - timesOf(b)).at(-1);
}

/** With help, or on a board seen before, neither the times nor the guesses are the player's. */
const canBeStudied = ({ standing, hasMoves, clicks }: Summary) =>
  standing === "counts" && hasMoves && clicks <= MAX_MOVES;

/** All games at the level played most of late. Boards from links and files are of no one level. */
export function atMainLevel(history: Summary[]): Summary[] {
  const lately = history
    .filter((summary) => summary.level !== "other" && canBeStudied(summary))
    .slice(-2 * RECENT_GAMES);
  const level = commonest(lately.map(contestOf));
  return history.filter((summary) => contestOf(summary) === level);
}

export const gamesToStudy = (summaries: Summary[]) =>
  summaries.filter(canBeStudied).slice(-2 * RECENT_GAMES);

export interface Evidence {
  recent: (StudiedGame & Study)[];
  /** Empty until all of them have been studied. */
  earlier: StudiedGame[];
  /** How many games are newer than `recent`, which they join once they have all been studied. */
  newer: number;
}

/**
 * Players open the reviews of their losses, so the games that happen to have a study are no fair
 * sample. The evidence is the newest run of games in which none is still waiting for one.
 * `studyOf` gives undefined for a game that is waiting, and null for one that cannot be reviewed.
 */
export function evidenceIn(
  summaries: Summary[],
  studyOf: (summary: Summary) => Study | null | undefined,
): Evidence {
  const runBefore = (end: number) => summaries.slice(0, Math.max(0, end)).slice(-RECENT_GAMES);
  const isWhole = (run: Summary[]) => run.every((summary) => studyOf(summary) !== undefined);
  const studied = (run: Summary[]) =>
    run.flatMap((summary) => {
      const study = studyOf(summary);
      return study?.costs ? [{ ...study, id: summary.id, ms: summary.ms, costs: study.costs }] : [];
    });
  let end = summaries.length;
  while (!isWhole(runBefore(end))) end--;
  const earlier = runBefore(end - RECENT_GAMES);
  return {
    recent: studied(runBefore(end)),
    earlier: isWhole(earlier) ? studied(earlier) : [],
    newer: summaries.length - end,
  };
}
