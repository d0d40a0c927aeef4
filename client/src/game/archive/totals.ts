// Totals, streaks and best times. They come from the history, on top of a fixed baseline for the
// games that are older than it.
import * as v from "valibot";
import { count, date } from "../../platform/api/shapes";
import { type Kind, possible } from "../../platform/storage/kinds";
import type { Store } from "../../platform/storage/store";
import { STANDARD_LEVELS, type StandardLevel } from "../levels";
import { contestOf, isTimedWin } from "./bests";
import type { Summary } from "./summary";

export interface Totals {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestMs: number | null;
}

interface StoredBaseline extends Totals {
  /** These are the running totals of release 1 or 1.1, which count its games in the history too. */
  isOldTotal: boolean;
}

const NO_GAMES: Totals = { played: 0, won: 0, streak: 0, bestStreak: 0, bestMs: null };

const addUp = ({ played, won, streak, bestStreak, isOldTotal }: StoredBaseline) =>
  won <= played && streak <= Math.min(won, bestStreak) && (!isOldTotal || bestStreak <= won);

export const BASELINE: Kind<StoredBaseline> = {
  keys: /^record:(beginner|intermediate|expert)$/,
  schema: v.pipe(
    v.object({
      played: count,
      won: count,
      streak: count,
      bestStreak: count,
      bestMs: v.nullable(count),
      isOldTotal: v.boolean(),
    }),
    possible("totals", addUp),
  ),
  migrations: [({ counted, ...old }: { counted: string[] }) => ({ ...old, isOldTotal: true })],
};

/** The daily's baseline: the dates that releases 1 and 1.1 counted. */
export const OLD_DAILY_RESULTS: Kind<Record<string, "won" | "lost">> = {
  keys: /^daily-results$/,
  schema: v.record(date, v.picklist(["won", "lost"])),
  merge(here, inFile) {
    const wins = Object.entries(here).filter(([, result]) => result === "won");
    return { ...here, ...inFile, ...Object.fromEntries(wins) };
  },
};

export const OLD_ABANDONED_DATES: Kind<string[]> = {
  keys: /^daily-abandoned$/,
  schema: v.array(date),
  merge: (here, inFile) => [...new Set([...here, ...inFile])].sort(),
};

export const baselineSlot = (store: Store, level: StandardLevel) =>
  store.slot(BASELINE, `record:${level}`);
export const oldResultsSlot = (store: Store) => store.slot(OLD_DAILY_RESULTS, "daily-results");

/** Going on is the rest of a game that has already been counted as lost. */
export const isCounted = ({ standing }: Summary) => standing !== "went-on";

const quicker = (a: number | null, b: number | null) =>
  a === null || (b !== null && b < a) ? b : a;

/** A game that is not won, an abandoned one too, is a loss. */
export function totalsOf(summaries: Summary[], baseline = NO_GAMES): Totals {
  const totals = { ...baseline };
  for (const summary of summaries.filter(isCounted)) {
    const isWon = summary.status === "won";
    totals.played++;
    totals.won += Number(isWon);
    totals.streak = isWon ? totals.streak + 1 : 0;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
    if (isTimedWin(summary)) totals.bestMs = quicker(totals.bestMs, summary.ms);
  }
  return totals;
}

/** The games at this level that `history` does not have. */
export function baselineOf(store: Store, history: Summary[], level: StandardLevel): Totals {
  const { isOldTotal, ...stored } = baselineSlot(store, level).read() ?? {
    ...NO_GAMES,
    isOldTotal: false,
  };
  if (!isOldTotal) return stored;
  const twice = totalsOf(history.filter((it) => it.level === level && it.isInOldTotals));
  const played = Math.max(0, stored.played - twice.played);
  const won = Math.min(played, Math.max(0, stored.won - twice.won));
  return {
    played,
    won,
    streak: Math.min(won, Math.max(0, stored.streak - twice.played)),
    bestStreak: stored.bestStreak,
    bestMs: stored.bestMs === twice.bestMs ? null : stored.bestMs,
  };
}

/** Two devices' baselines may be of the very same games, so they are not added. */
export function largerBaseline(a: Totals, b: Totals): Totals {
  const larger = (b.played - a.played || b.won - a.won || b.streak - a.streak) > 0 ? b : a;
  const bestStreak = Math.max(a.bestStreak, b.bestStreak);
  return { ...larger, bestStreak, bestMs: quicker(a.bestMs, b.bestMs) };
}

/** All that was ever played at a level, as `contestOf` names it. */
export function levelTotals(store: Store, history: Summary[], contest: string): Totals {
  const level = STANDARD_LEVELS.find((each) => each === contest);
  const games = history.filter((summary) => contestOf(summary) === contest);
  return totalsOf(games, level && baselineOf(store, history, level));
}

export function gamesEverPlayed(store: Store, history: Summary[]): number {
  const dates = new Set(history.map(({ date }) => date));
  const dailies = Object.keys(oldResultsSlot(store).read() ?? {}).filter((it) => !dates.has(it));
  const older = STANDARD_LEVELS.map((level) => baselineOf(store, history, level).played);
  return older.reduce((sum, played) => sum + played, history.length + dailies.length);
}
