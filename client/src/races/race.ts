// A race is a board and a table of runs. Two copies of a race join into one, and the order of
// joining never matters: that is why links may be opened, and backups merged, in any order.
import { clicksOf, clockOf, type FinishedGame, type Game, rivalOf } from "../game/game";
import { type Course, courseOf } from "./course";
import { joinCopies, joinRuns, type Run, runOf, unnamedRun, unnamedRunId } from "./run";

/** A game that the player finished on the race's board. */
export interface OwnTry {
  gameId: string;
  /** When it ended. */
  at: number;
  /** It has no name. The copy among the race's runs got one when it was first sent. */
  run: Run;
  /** The id of its run, if that comes back in a link of version 1. */
  unnamedId: number;
}

export interface Race {
  course: Course;
  /** Set for a day's race. */
  date?: string;
  /** When the player first came upon it. */
  openedAt?: number;
  /** Every run that has been in a link, the player's own too, best first. */
  runs: Run[];
  /** The earliest first. There are several only if the player began on more than one device. */
  tries: OwnTry[];
}

export interface Row {
  run: Run;
  /** From 1, or null for practice. */
  place: number | null;
  isOwn: boolean;
}

export const emptyRace = (course: Course): Race => ({ course, runs: [], tries: [] });

/** A race in which only the player's game is known. */
export function raceOf(game: FinishedGame, isPractice: boolean): Race {
  const unnamedId = unnamedRunId(clockOf(game), clicksOf(game));
  const own = { gameId: game.id, at: game.savedAt, run: runOf(game, isPractice), unnamedId };
  return { ...emptyRace(courseOf(game)), tries: [own] };
}

/** A `#beat=` link leaves its run in the game's origin, because the layout is not known then. */
export function raceInOrigin(game: Game, course: Course): Race {
  const rival = rivalOf(game);
  return { ...emptyRace(course), runs: rival ? [unnamedRun(course, rival)] : [] };
}

function isRunOf({ run: own, unnamedId }: OwnTry, run: Run): boolean {
  return (run.id === own.id || run.id === unnamedId) && run.ms === own.ms && run.left === own.left;
}

/** One game that was carried to another device can end differently there, under the same id. */
const identityOf = ({ gameId, run }: OwnTry) => `${gameId} ${run.ms} ${run.left}`;

function joinTries(tries: OwnTry[]): OwnTry[] {
  const joined = new Map<string, OwnTry>();
  for (const own of tries) {
    const known = joined.get(identityOf(own)) ?? own;
    const run = joinCopies(known.run, own.run);
    joined.set(identityOf(own), { ...known, at: Math.min(known.at, own.at), run });
  }
  return [...joined.values()].sort(
    (a, b) => a.at - b.at || (identityOf(a) < identityOf(b) ? -1 : 1),
  );
}

/** For two copies of a race on one course. */
export function joinRaces(a: Race, b: Race): Race {
  const tries = joinTries([...a.tries, ...b.tries]);
  const practice = tries.filter((own, index) => index > 0 || own.run.isPractice);
  const runs = [...a.runs, ...b.runs].map((run) =>
    practice.some((own) => isRunOf(own, run)) ? { ...run, isPractice: true } : run,
  );
  const [date] = [a.date, b.date].filter(Boolean).sort();
  const openedAt = Math.min(a.openedAt ?? Infinity, b.openedAt ?? Infinity);
  const known = { ...(date && { date }), ...(openedAt < Infinity && { openedAt }) };
  return { course: a.course, ...known, runs: joinRuns(runs), tries };
}

/** The run of the player's first try, as others have it. Undefined until it has been sent. */
export function sentRunOf({ runs, tries: [first] }: Race): Run | undefined {
  return first && runs.find((run) => isRunOf(first, run));
}

/** Puts the player's first try among the runs. If it is there already, it keeps its name. */
export function withOwnRun(race: Race, name: string): Race {
  const [first] = race.tries;
  if (!first || sentRunOf(race)) return race;
  return joinRaces(race, { ...race, runs: [{ ...first.run, name }] });
}

/** `name` is for the player's own run, if that has not been sent yet. */
export function tableOf(race: Race, name: string): Row[] {
  const whole = withOwnRun(race, name);
  const own = sentRunOf(whole);
  return whole.runs.map((run, index) => ({
    run,
    place: run.isPractice ? null : index + 1,
    isOwn: run === own,
  }));
}

/** The runs of everyone but the player. */
export const rivalsIn = ({ runs, tries }: Race) =>
  runs.filter((run) => !tries.some((own) => isRunOf(own, run)));

/** A day's race that was only looked at has no results, and is in no list. */
export const isListed = ({ runs, tries }: Race) => runs.length > 0 || tries.length > 0;
