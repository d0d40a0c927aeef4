// Every finished game. One waits in localStorage, which is written at once, until IndexedDB has it.

import { studyOf } from "../../coach/study";
import type { Review } from "../../platform/api/types";
import { type Table, transact } from "../../platform/storage/database";
import { KINDS } from "../../platform/storage/kinds";
import { askToPersist, isTimeToAsk } from "../../platform/storage/safekeeping";
import { fitsItsBoard, type Game } from "../../platform/storage/schemas";
import { store as ownStore, type Store } from "../../platform/storage/store";
import { resultsSlot } from "../dailies";
import { type GameRecord, gameOf, recordOf } from "../record";
import { recordFrom, replayOf, resultOf } from "../results";
import { allBests } from "./bests";
import { HISTORY_KINDS, type Replay, type Result } from "./historyKinds";
import { ResultPages } from "./resultPages";

export const GAMES_KEPT = 5000;
/** So that even the longest games fit in a backup. */
const MOVES_KEPT = 1000 * GAMES_KEPT;
/** What may wait in localStorage, which games under way need too. About 50 Expert games. */
const WAITING_CHARACTERS = 500_000;
/** A game that ended longer ago is being filed late, and the player may be in another. */
const JUST_ENDED_MS = 3000;
const GAMES_WORTH_KEEPING = 5;

const WAITING = "finished:";

interface Entry {
  result: Result;
  replay: Replay | null;
}

function entryOf(key: string, game: Game): Entry {
  const record = recordOf(game);
  const replay = record && replayOf(record);
  return { result: resultOf(key, game, Boolean(replay)), replay };
}

/**
 * The finished games in localStorage that are not among `filed`, oldest first. Release 1 left its
 * own only where they were played.
 */
function unfiled(store: Store, filed: Result[]): Entry[] {
  const ids = new Set(filed.map(({ id }) => id));
  const inPlace = store.all(KINDS.game).filter(([, game]) => game.result);
  return [...store.all(KINDS.finished), ...inPlace]
    .filter(([, { id, practice }]) => !practice && !ids.has(id) && ids.add(id))
    .map(([{ key }, game]) => entryOf(key.replace(WAITING, ""), game))
    .sort((a, b) => a.result.at - b.result.at);
}

/** Keeps the moves of the newest games, and of the best. */
function dropOldMoves(table: Table, pages: ResultPages, share: number): void {
  const results = pages.all();
  let [games, moves] = [0, 0];
  const old = results
    .filter(({ hasMoves }) => hasMoves)
    .reverse()
    .filter(({ clicks }) => {
      moves += clicks;
      return ++games > GAMES_KEPT || moves > MOVES_KEPT || games > share * results.length;
    });
  if (!old.length) return;
  const bests = allBests(results);
  const ids = new Set(old.filter((result) => !bests.has(result)).map(({ id }) => id));
  for (const id of ids) table.delete(`replay:${id}`);
  pages.amend(ids, { hasMoves: false });
}

/** `share` is the part of the games that may keep their moves. */
async function file(store: Store, share: number): Promise<void> {
  const filed = await transact("readwrite", async (table) => {
    const pages = await ResultPages.read(table);
    // Read only now: until this tab's turn came, a restore may have replaced them.
    const waiting = store.all(KINDS.finished);
    const entries = unfiled(store, pages.all());
    for (const { result, replay } of entries) {
      pages.add(result);
      if (replay) table.put(HISTORY_KINDS.replay, `replay:${result.id}`, replay);
    }
    if (entries.length) dropOldMoves(table, pages, share);
    pages.save();
    return waiting;
  });
  for (const [slot] of filed) slot.write(null);
}

function dropOldestWaiting(store: Store): void {
  let characters = 0;
  const newestFirst = store.all(KINDS.finished).sort(([, a], [, b]) => b.savedAt - a.savedAt);
  for (const [slot] of newestFirst) {
    characters += store.disk.read(slot.key)?.length ?? 0;
    if (characters > WAITING_CHARACTERS) slot.write(null);
  }
}

async function protectIfWorthIt(store: Store): Promise<void> {
  if (!isTimeToAsk(store)) return;
  const { results } = await readHistory(store);
  // Release 1's games are only in the totals.
  const totals = store.all(KINDS.levelRecord).reduce((sum, [, { played }]) => sum + played, 0);
  const dailies = Object.keys(resultsSlot(store).read() ?? {}).length;
  const isWorthIt = Math.max(results.length, totals + dailies) >= GAMES_WORTH_KEEPING;
  if (isWorthIt && isTimeToAsk(store)) await askToPersist(store);
}

/** Moves the waiting games into the history. It never fails, and any tab may call it at any time. */
export async function fileFinished(store: Store): Promise<void> {
  const endedNow = ([, game]: [unknown, Game]) =>
    game.result && Date.now() - game.savedAt < JUST_ENDED_MS;
  // Between games, because Firefox puts the question to the player.
  if (store.all(KINDS.finished).some(endedNow)) void protectIfWorthIt(store);
  try {
    await file(store, 1).catch((error: Error) => {
      if (error.name !== "QuotaExceededError") throw error;
      return file(store, 0.5);
    });
  } catch {
    dropOldestWaiting(store);
  }
}

export interface History {
  /** Oldest first. */
  results: Result[];
  /** With "blocked", only the games that wait in localStorage are known. */
  trouble: "blocked" | "unreadable" | null;
}

export async function readHistory(store: Store): Promise<History> {
  const pages = await transact("readonly", ResultPages.read).catch(() => null);
  const filed = pages?.all() ?? [];
  const results = [...filed, ...unfiled(store, filed).map(({ result }) => result)];
  const trouble = pages ? (pages.isWhole ? null : "unreadable") : "blocked";
  return { results: results.sort((a, b) => a.at - b.at), trouble };
}

/** Null if its moves are no longer kept. */
export async function readRecord(store: Store, result: Result): Promise<GameRecord | null> {
  const read = (table: Table) => table.get(HISTORY_KINDS.replay, `replay:${result.id}`);
  const replay =
    unfiled(store, []).find((entry) => entry.result.id === result.id)?.replay ??
    (await transact("readonly", read).catch(() => null));
  const record = replay && recordFrom(result, replay);
  // Here and not in the schema, where it would take seconds of every backup.
  return record && fitsItsBoard(gameOf(record)) ? record : null;
}

/** Keeps what a review found, and tells whether the game is in the history. It never fails. */
export async function noteReview(
  { id, moves }: GameRecord,
  review: Review,
  store = ownStore,
): Promise<boolean> {
  await fileFinished(store);
  return transact("readwrite", async (table) => {
    const pages = await ResultPages.read(table);
    const result = pages.all().find((each) => each.id === id);
    const isNews = result && !result.study;
    if (isNews) pages.amend(new Set([id]), { study: studyOf(moves ?? [], review) });
    pages.save();
    return Boolean(result);
  }).catch(() => unfiled(store, []).some(({ result }) => result.id === id));
}
