// What a restore will change, for the player to see before they choose.
import { MISTAKES } from "../../coach/mistakes";
import { dailyOutcomes, dailyStatistics } from "../../daily/streaks";
import { ownGamesOf } from "../../game/archive/archive";
import { contestOf } from "../../game/archive/bests";
import { firstIdOf } from "../../game/archive/entry";
import { isWonOrLost } from "../../game/archive/summary";
import { gamesEverPlayed, levelTotals, type Totals } from "../../game/archive/totals";
import { isUnderWay } from "../../game/game";
import { STANDARD_LEVELS } from "../../game/levels";
import { SAVED_GAME } from "../../game/stored";
import { Disk } from "../../platform/storage/disk";
import type { Records } from "../../platform/storage/kinds";
import { Store } from "../../platform/storage/store";
import { isListed, tableOf } from "../../races/race";
import { RACE } from "../../races/stored";
import { TRAINING } from "../../training/stored";
import type { Joined } from "./copies";
import { type Holdings, NOTHING } from "./holdings";
import { merged, takesFilesSettings } from "./merge";

const FIGURES = ["streak", "bestStreak", "bestMs"] as const;

/** A count of what the player has, now and afterwards. */
export interface CountRow {
  name: keyof ReturnType<typeof stateOf>["counts"];
  before: number;
  after: number;
}

/** A streak or a best time that will change. */
export interface FigureRow {
  /** As `contestOf` names it. */
  level: string;
  name: (typeof FIGURES)[number];
  before: number | null;
  after: number | null;
}

export interface Preview {
  counts: CountRow[];
  figures: FigureRow[];
}

export interface MergePreview extends Preview {
  /** How many of this device's games each thing will happen to. */
  games: Record<"further" | "parted" | "mended", number>;
  takesSettings: boolean;
}

function storeInMemory(records: Records): Store {
  const disk = new Disk(() => {
    throw new Error("It has no storage");
  });
  for (const [key, envelope] of Object.entries(records)) disk.write(key, JSON.stringify(envelope));
  return new Store(disk);
}

/** For holdings that have come of a merge, and so have an empty outbox. */
function stateOf({ records, history }: Holdings, today: string) {
  const store = storeInMemory(records);
  const summaries = ownGamesOf(history.map(({ summary }) => summary));
  const saved = store.all(SAVED_GAME).flatMap(([, game]) => [game, game.replaced ?? null]);
  const progress = store.slot(TRAINING.progress, "training:progress").read() ?? {};
  const races = store.all(RACE).map(([, race]) => race);
  const counts = {
    games: gamesEverPlayed(store, summaries),
    saved: saved.filter(isUnderWay).length,
    races: races.filter(isListed).length,
    runs: races.reduce((sum, race) => sum + tableOf(race, "").length, 0),
    lessons: store.slot(TRAINING.lessonsDone, "training:lessons").read()?.length ?? 0,
    puzzles: Object.values(progress).reduce((sum, { solved }) => sum + solved, 0),
    mistakes: store.slot(MISTAKES, "training:mistakes").read()?.length ?? 0,
  };
  const totalsAt = (level: string): Totals => {
    const totals = levelTotals(store, summaries, level);
    if (level !== "daily") return totals;
    return { ...totals, ...dailyStatistics(dailyOutcomes(store, summaries, today), today) };
  };
  const customSizes = summaries.filter(({ level }) => level === "custom").map(contestOf);
  return { counts, totalsAt, levels: ["daily", ...STANDARD_LEVELS, ...new Set(customSizes)] };
}

function compare(here: Holdings, result: Holdings, today: string): Preview {
  const [before, after] = [stateOf(merged(here, NOTHING), today), stateOf(result, today)];
  const names = Object.keys(before.counts) as CountRow["name"][];
  const counts = names.map((name) => ({
    name,
    before: before.counts[name],
    after: after.counts[name],
  }));
  const figures = before.levels.flatMap((level) => {
    const [was, will] = [before.totalsAt(level), after.totalsAt(level)];
    const changed = FIGURES.filter((name) => was[name] !== will[name]);
    return changed.map((name) => ({ level, name, before: was[name], after: will[name] }));
  });
  return { counts, figures };
}

export const previewReplacing = (here: Holdings, file: Holdings, today: string): Preview =>
  compare(here, merged(NOTHING, file), today);

const ownCopyOf = ({ copies }: Joined) => copies.find(({ isHere }) => isHere);

function isFurtherOn(way: Joined): boolean {
  const own = ownCopyOf(way)?.summary;
  if (!own || isWonOrLost(own)) return false;
  return way.summary.clicks > own.clicks || isWonOrLost(way.summary);
}

export function previewMerging(here: Holdings, file: Holdings, today: string): MergePreview {
  const result = merged(here, file);
  const [own, arriving] = [
    result.joined.filter(ownCopyOf),
    result.joined.filter((way) => !ownCopyOf(way)),
  ];
  const ownIds = new Set(own.map(({ summary }) => firstIdOf(summary)));
  const ownRounds = new Set(own.map(({ summary }) => summary.level === "daily" && summary.date));
  const isSecondWay = ({ summary }: Joined) =>
    ownIds.has(firstIdOf(summary)) || (summary.level === "daily" && ownRounds.has(summary.date));
  const hadNoMoves = new Set(here.history.flatMap((it) => (it.record ? [] : [it.summary.id])));
  const games = {
    further: own.filter(isFurtherOn).length,
    parted: arriving.filter(isSecondWay).length,
    mended: result.history.filter(({ summary, record }) => record && hadNoMoves.has(summary.id))
      .length,
  };
  return { ...compare(here, result, today), games, takesSettings: takesFilesSettings(here, file) };
}
