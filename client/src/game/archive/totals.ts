// Totals, streaks and best times. They come from the history, on top of a fixed baseline for the
// games that are older than it.
import * as v from "valibot";
import { count, date } from "../../platform/api/shapes";
import { type Kind, possible } from "../../platform/storage/kinds";
import type { Store } from "../../platform/storage/store";
import { STANDARD_LEVELS, type StandardLevel } from "../levels";
import { contestOf, isTimedWin } from "./bests";
import type { StoredSummary } from "./summary";

export interface Totals {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestMs: number | null;
}

const NO_GAMES: Totals = { played: 0, won: 0, streak: 0, bestStreak: 0, bestMs: null };

const addUp = ({ played, won, streak, bestStreak }: Totals) =>
  won <= played && streak <= Math.min(won, bestStreak);

/** The totals of a level's games that are older than the history. */
export const BASELINE: Kind<Totals> = {
  keys: /^record:(beginner|intermediate|expert)$/,
  version: 3,
  schema: v.pipe(
    v.object({
      played: count,
      won: count,
      streak: count,
      bestStreak: count,
      bestMs: v.nullable(count),
    }),
    possible("totals", addUp),
  ),
  merge: largerBaseline,
};

/** The daily's baseline: results by date, for rounds that the history may not have. */
export const BASELINE_RESULTS: Kind<Record<string, "won" | "lost">> = {
  keys: /^daily-results$/,
  schema: v.record(date, v.picklist(["won", "lost"])),
  merge(here, inFile) {
    const wins = Object.entries(here).filter(([, result]) => result === "won");
    return { ...here, ...inFile, ...Object.fromEntries(wins) };
  },
};

export const BASELINE_ABANDONED: Kind<string[]> = {
  keys: /^daily-abandoned$/,
  schema: v.array(date),
  merge: (here, inFile) => [...new Set([...here, ...inFile])].sort(),
};

export const baselineSlot = (store: Store, level: StandardLevel) =>
  store.slot(BASELINE, `record:${level}`);
export const baselineResultsSlot = (store: Store) => store.slot(BASELINE_RESULTS, "daily-results");

/** Going on is the rest of a game that has already been counted as lost. */
export const isCounted = ({ standing }: StoredSummary) => standing !== "went-on";

const quicker = (a: number | null, b: number | null) =>
  a === null || (b !== null && b < a) ? b : a;

/** A game that is not won, an abandoned one too, is a loss. */
export function totalsOf(summaries: StoredSummary[], baseline = NO_GAMES): Totals {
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

/** The games at this level that the history does not have. */
export const baselineOf = (store: Store, level: StandardLevel): Totals =>
  baselineSlot(store, level).read() ?? NO_GAMES;

/** Two devices' baselines may be of the very same games, so they are not added. */
function largerBaseline(a: Totals, b: Totals): Totals {
  const larger = (b.played - a.played || b.won - a.won || b.streak - a.streak) > 0 ? b : a;
  const bestStreak = Math.max(a.bestStreak, b.bestStreak);
  return { ...larger, bestStreak, bestMs: quicker(a.bestMs, b.bestMs) };
}

/** All that was ever played at a level, as `contestOf` names it. */
export function levelTotals(store: Store, history: StoredSummary[], contest: string): Totals {
  const level = STANDARD_LEVELS.find((each) => each === contest);
  const games = history.filter((summary) => contestOf(summary) === contest);
  return totalsOf(games, level && baselineOf(store, level));
}

export function gamesEverPlayed(store: Store, history: StoredSummary[]): number {
  const dates = new Set(history.map(({ date }) => date));
  const dailies = Object.keys(baselineResultsSlot(store).read() ?? {}).filter(
    (it) => !dates.has(it),
  );
  const older = STANDARD_LEVELS.map((level) => baselineOf(store, level).played);
  return older.reduce((sum, played) => sum + played, history.length + dailies.length);
}

export function hasEverWon(store: Store, history: StoredSummary[]): boolean {
  const olderDailies = Object.values(baselineResultsSlot(store).read() ?? {});
  return (
    history.some(({ status }) => status === "won") ||
    olderDailies.includes("won") ||
    STANDARD_LEVELS.some((level) => baselineOf(store, level).won > 0)
  );
}
