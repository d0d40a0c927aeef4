// A run is one player's result on a race's board.
import { hash } from "../game/archive/summary";
import {
  clicksOf,
  clockOf,
  type FinishedGame,
  openedOf,
  type Rival,
  safeCountOf,
} from "../game/game";
import { type Click, isClick, logText, parseLog } from "../game/log";
import { boardOf, type Course, courseOf, isWholeGame, playOn } from "./course";
import { type Pace, paceOf } from "./pace";

export interface Run {
  /** 32 bits. */
  id: number;
  /** It may be empty. */
  name: string;
  /** The clock at the end of the game. */
  ms: number;
  /** The safe cells that were still closed at the end: 0 for a win. */
  left: number;
  /** It had help, or was on a board seen before, and so gets no place. */
  isPractice: boolean;
  /** A link has the pace of its sender's run alone, and the clicks only if they fit. */
  pace?: Pace;
  /** The clicks, as the text of a game's log. */
  log?: string;
}

export const isWin = (run: Run) => run.left === 0;
export const isTimeToBeat = (run: Run) => isWin(run) && !run.isPractice;
export const clicksIn = (log = "") => parseLog(log).filter(isClick);

/** The run as a line of a table. */
export const withoutMoves = ({ pace, log, ...run }: Run): Run => run;

/** How a game with these clicks ended. They must be a whole game. */
export function resultOf(course: Course, clicks: Click[], ms: number) {
  const left = safeCountOf(boardOf(course)) - playOn(course, clicks).opened;
  return { ms, left, pace: paceOf(course, clicks, ms), log: logText(clicks) };
}

/** A game's id is random, so its run has a random id too, and the same one on every device. */
export function runOf(game: FinishedGame, isPractice: boolean): Run {
  const [course, clicks, ms] = [courseOf(game), clicksOf(game), clockOf(game)];
  const left = safeCountOf(game.board) - openedOf(game);
  const run = { id: hash(game.id), name: "", ms, left, isPractice };
  // A game from long ago may have lost its first clicks.
  const live = clicks.filter(({ isDead }) => !isDead);
  return isWholeGame(course, live) ? { ...run, pace: paceOf(course, live, ms) } : run;
}

/** The clicks' times are left out, because a link rounds them. */
export function unnamedRunId(ms: number, clicks: Click[]): number {
  return hash([ms, ...clicks.map(({ action, x, y }) => `${action},${x},${y}`)].join(" "));
}

/** The run in a `#beat=` link or a link of version 1, which have neither ids nor names. */
export function unnamedRun(course: Course, { ms, log, isPractice }: Rival): Run {
  const clicks = clicksIn(log);
  const result = isWholeGame(course, clicks) ? resultOf(course, clicks, ms) : { ms, left: 0 };
  return { id: unnamedRunId(ms, clicks), name: "", isPractice: isPractice ?? false, ...result };
}

const compareText = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Wins by time, then losses by how far they came, then practice. Ties go by id. */
function bestFirst(a: Run, b: Run): number {
  return (
    Number(a.isPractice) - Number(b.isPractice) ||
    a.left - b.left ||
    (isWin(a) ? a.ms - b.ms : 0) ||
    a.id - b.id ||
    a.ms - b.ms ||
    compareText(a.name, b.name)
  );
}

/** All that never changes. So no link can replace a run that the device has, only add another. */
export const identityOf = ({ id, name, ms, left }: Run) => `${id} ${ms} ${left} ${name}`;

/** Whichever is there. Of two that differ, every device picks the same. */
function either<Value>(a: Value | undefined, b: Value | undefined): Value | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  return String(a) < String(b) ? a : b;
}

/** All that two copies of a run know between them. */
export function joinCopies(a: Run, b: Run): Run {
  const [pace, log] = [either(a.pace, b.pace), either(a.log, b.log)];
  const isPractice = a.isPractice || b.isPractice;
  return { ...withoutMoves(a), isPractice, ...(pace && { pace }), ...(log && { log }) };
}

/** Each run once, best first. The result is the same for the same runs in any order. */
export function joinRuns(runs: Run[]): Run[] {
  const joined = new Map<string, Run>();
  for (const run of runs) {
    const identity = identityOf(run);
    joined.set(identity, joinCopies(joined.get(identity) ?? run, run));
  }
  return [...joined.values()].sort(bestFirst);
}
