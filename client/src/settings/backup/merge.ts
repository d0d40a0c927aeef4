// What a device holds once a backup has been merged into it. Nothing here writes to the browser.
import { MISTAKES } from "../../coach/mistakes";
import { historyOf } from "../../game/archive/archive";
import { oldestFirst, SUMMARY_PAGE, type Summary } from "../../game/archive/summary";
import {
  baselineOf,
  baselineSlot,
  gamesEverPlayed,
  largerBaseline,
} from "../../game/archive/totals";
import { summariesSlot, type Unfiled, unfiledIn, waitingSlot } from "../../game/archive/waiting";
import { type Game, isOver, isUnderWay } from "../../game/game";
import { STANDARD_LEVELS } from "../../game/levels";
import { SAVED_GAME, WAITING_GAME } from "../../game/stored";
import { Disk } from "../../platform/storage/disk";
import { Store } from "../../platform/storage/store";
import { TRAINING } from "../../training/stored";
import type { Backup, Records } from "./file";
import { PLAIN_KINDS } from "./registry";

/** All that a device or a backup has, less the moves of its filed games. */
export interface Holdings {
  store: Store;
  filed: Summary[];
}

function storeInMemory(records: Records): Store {
  const disk = new Disk(null);
  for (const [key, envelope] of Object.entries(records)) disk.write(key, JSON.stringify(envelope));
  return new Store(disk);
}

const holdingsOf = (records: Records, filed: Summary[]): Holdings => ({
  store: storeInMemory(records),
  filed,
});

export function holdingsInFile({ records, history }: Backup): Holdings {
  const pages = Object.entries(history).filter(([key]) => SUMMARY_PAGE.keys.test(key));
  return holdingsOf(
    records,
    pages.flatMap(([, { data }]) => data as Summary[]),
  );
}

type Past = Unfiled & { isFiled?: boolean };

function pastGamesOf({ store, filed }: Holdings): Past[] {
  const byId = new Map(filed.map((summary) => [summary.id, summary]));
  const unfiled = unfiledIn(store, (id) => byId.get(id));
  return [...filed.map((summary) => ({ summary, isFiled: true })), ...unfiled];
}

/** A game under way can be copied by a merge, and then end differently on each device. */
function betterCopy(a: Past, b: Past): Past {
  const [one, other] = [a.summary, b.summary];
  const isSame = one.status === other.status && one.ms === other.ms && one.clicks === other.clicks;
  const merits = ({ summary, isFiled }: Past) =>
    isSame
      ? [summary.hasMoves, Boolean(isFiled), summary.study !== null, -summary.at]
      : [summary.status !== "abandoned", -summary.at, -summary.ms, -summary.clicks];
  const leads = merits(b).map((merit, at) => Number(merit) - Number(merits(a)[at]));
  return (leads.find(Boolean) ?? 0) > 0 ? b : a;
}

function unionById(games: Past[]): Map<string, Past> {
  const union = new Map<string, Past>();
  for (const game of games) {
    const twin = union.get(game.summary.id);
    union.set(game.summary.id, twin ? betterCopy(twin, game) : game);
  }
  return union;
}

/** Which of two games a place keeps. The one that loses it is in the history if it has ended. */
function gameToKeep(here: Game | null, inFile: Game, past: Map<string, Past>): Game | null {
  if (!isOver(inFile) && past.has(inFile.id)) return here;
  if (!here) return inFile;
  const isInPlay = (game: Game) => isUnderWay(game) || game.replaced !== undefined;
  if (here.origin.kind === "daily" && (isOver(here) || isOver(inFile))) {
    const endOf = (round: Game) => (isOver(round) ? round.savedAt : Infinity);
    return endOf(inFile) < endOf(here) ? inFile : here;
  }
  return isInPlay(inFile) && !isInPlay(here) ? inFile : here;
}

function mergeSavedGames(store: Store, file: Store, past: Map<string, Past>): void {
  const hasEnded = ({ id }: Game) => (past.get(id)?.summary.status ?? "abandoned") !== "abandoned";
  // The other device has played it to its end.
  for (const [slot, game] of store.all(SAVED_GAME)) {
    if (!isOver(game) && hasEnded(game)) slot.write(null);
    else if (game.replaced && hasEnded(game.replaced)) slot.write({ ...game, replaced: undefined });
  }
  for (const [{ key }, { replaced, ...game }] of file.all(SAVED_GAME)) {
    const slot = store.slot(SAVED_GAME, key);
    const inFile = replaced && !past.has(replaced.id) ? { ...game, replaced } : game;
    slot.write(gameToKeep(slot.read(), inFile, past));
  }
}

function mergeWaitingGames(store: Store, past: Past[]): void {
  for (const [slot] of store.all(WAITING_GAME)) slot.write(null);
  const unfiled = past.filter(({ isFiled }) => !isFiled);
  for (const { game } of unfiled) if (game) waitingSlot(store, game.id).write(game);
  const bare = unfiled.filter(({ game }) => !game).map(({ summary }) => summary);
  summariesSlot(store).write(bare.length ? bare.sort(oldestFirst) : null);
}

/** `mine` is this device's records. Each summary of the result is one of the two sides' own. */
export function merged(mine: Records, filed: Summary[], file: Holdings): Holdings {
  const here = holdingsOf(mine, filed);
  const store = storeInMemory(mine);
  for (const kind of PLAIN_KINDS) {
    for (const [{ key }, theirs] of file.store.all(kind)) {
      const slot = store.slot(kind, key);
      const own = slot.read();
      slot.write(own === null ? theirs : (kind.merge?.(own, theirs) ?? own));
    }
  }
  const sides = [here, file].map((side) => ({ ...side, all: historyOf(side.store, side.filed) }));
  for (const level of STANDARD_LEVELS) {
    if (!sides.some((side) => baselineSlot(side.store, level).read())) continue;
    const baselines = sides.map((side) => baselineOf(side.store, side.all, level));
    baselineSlot(store, level).write({ ...baselines.reduce(largerBaseline), isOldTotal: false });
  }
  const past = unionById([...pastGamesOf(here), ...pastGamesOf(file)]);
  mergeSavedGames(store, file.store, past);
  mergeWaitingGames(store, [...past.values()]);
  return { store, filed: [...past.values()].flatMap((it) => (it.isFiled ? [it.summary] : [])) };
}

/** What the player is shown before they choose. */
export function contentsOf({ store, filed }: Holdings) {
  return {
    games: gamesEverPlayed(store, historyOf(store, filed)),
    saved: store.all(SAVED_GAME).filter(([, game]) => isUnderWay(game)).length,
    lessons: store.slot(TRAINING.lessonsDone, "training:lessons").read()?.length ?? 0,
    mistakes: store.slot(MISTAKES, "training:mistakes").read()?.length ?? 0,
  };
}
