// A browser with a database, and games to fill it, for the tests of the history and of backups.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { entryOf, type HistoryEntry, OUTBOX } from "../src/game/archive/entry";
import { type Summary, summaryOf } from "../src/game/archive/summary";
import { putEntry } from "../src/game/archive/tables";
import { type FinishedGame, type Game, newGame } from "../src/game/game";
import { Games } from "../src/game/games";
import { encodeGame } from "../src/game/stored";
import type { Move } from "../src/platform/api/types";
import { batchesOf, TABLES, transact } from "../src/platform/storage/database";
import { Disk } from "../src/platform/storage/disk";
import { Store } from "../src/platform/storage/store";
import { boardNamed, CELLS, fakeStorage, isMine, LAYOUT, positionAfter } from "./world";

type Texts = Record<string, string>;

export const tabOn = (storage: Storage) => new Games(new Store(new Disk(() => storage)));

/** The database as releases 1.1 and 1.2 made it. */
export const openOldDatabase = () =>
  openDB("fairmines", 1, { upgrade: (database) => void database.createObjectStore("history") });

/** There is one database, so this is the end of any browser before it. */
export async function newBrowser(items: Texts = {}, oldHistory: Texts = {}) {
  await transact("readwrite", (it) =>
    Promise.all(TABLES.map((name) => it.objectStore(name).clear())),
  );
  const old = await openOldDatabase();
  await old.clear("history");
  for (const [key, text] of Object.entries(oldHistory)) await old.put("history", text, key);
  old.close();
  const storage = fakeStorage(items);
  const games = tabOn(storage);
  const everything = async () => [{ ...storage }, await databaseTexts()];
  return { storage, games, store: games.store, archive: games.archive, everything };
}

/** By table and key, as in `games/a`. */
export function databaseTexts(): Promise<Texts> {
  return transact("readonly", async (transaction) => {
    const texts: Texts = {};
    for (const table of TABLES) {
      for await (const batch of batchesOf(transaction, table)) {
        for (const [key, text] of batch) texts[`${table}/${key}`] = text;
      }
    }
    return texts;
  });
}

export const putText = (table: (typeof TABLES)[number], key: string, text: string) =>
  transact("readwrite", (transaction) => transaction.objectStore(table).put(text, key));

export const promised = (name: string) =>
  readFileSync(new URL(`../../tests/promises/${name}.json`, import.meta.url), "utf8");

export const failure = (name: string) => () => {
  throw new DOMException("", name);
};

/** A Beginner game of these moves, at a second a move. */
export function playedGame(id: string, moves: Move[], differences: Partial<Game> = {}): Game {
  const log = moves.map((move, at) => ({ ...move, ms: 1000 * at }));
  const played = { id, log, answered: log.length, grid: positionAfter(null, moves).grid };
  const game = newGame(boardNamed(""), { kind: "classic", level: "beginner" }, LAYOUT);
  return { ...game, ...played, savedAt: 1, ...differences };
}

/** The start, and then each safe cell that it leaves closed. */
export const WINNING_MOVES: Move[] = CELLS.filter(
  (cell) => !isMine(cell) && (cell.y > 2 || cell.x + cell.y === 0),
).map((cell) => ({ action: "open", ...cell }));

export const FATAL_MOVE: Move = { action: "open", x: 1, y: 3 };

/** A flag, and then every safe cell. */
export function wonGame(id: string, differences: Partial<Game> = {}): FinishedGame {
  const flag: Move = { ...FATAL_MOVE, action: "flag" };
  return playedGame(id, [flag, ...WINNING_MOVES], differences) as FinishedGame;
}

/** Puts it in the outbox. */
export const finish = (store: Store, game: Game) =>
  store.slot(OUTBOX, `outbox:${game.id}`).write(entryOf(game));

export const expertWin = (number: number, differences: Partial<Summary> = {}): Summary => ({
  ...summaryOf(wonGame(`game-${number}`)),
  at: Date.UTC(2026, 0, 1) + 60_000 * number,
  level: "expert",
  width: 30,
  height: 16,
  mine_count: 99,
  grade: "medium",
  bbbv: 150,
  ms: 100_000,
  clicks: 300,
  boardKeys: [number],
  ...differences,
});

export function fillDatabase(summaries: Summary[], gameOf = ({ id }: Summary) => wonGame(id)) {
  const entries = summaries.map((listed): HistoryEntry => {
    const { hasMoves, ...summary } = listed;
    return { summary, record: hasMoves ? encodeGame(gameOf(listed)) : undefined };
  });
  return transact("readwrite", (it) => Promise.all(entries.map((entry) => putEntry(it, entry))));
}
