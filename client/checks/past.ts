// A browser with a database, and games to fill it, for the tests of the history and of backups.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { type Summary, summaryOf } from "../src/game/archive/summary";
import { FILED_GAME, SummaryPages } from "../src/game/archive/table";
import { waitingSlot } from "../src/game/archive/waiting";
import { type FinishedGame, type Game, newGame } from "../src/game/game";
import { Games } from "../src/game/games";
import { transact } from "../src/platform/storage/database";
import { Disk } from "../src/platform/storage/disk";
import { Store } from "../src/platform/storage/store";
import { boardNamed, CELLS, fakeStorage, isMine, LAYOUT, positionAfter } from "./world";

export const tabOn = (storage: Storage) => new Games(new Store(new Disk(() => storage)));

/** There is one database, so this is the end of any browser before it. */
export async function newBrowser(items: Record<string, string> = {}, history: object = {}) {
  await transact("readwrite", async (table) => {
    table.clear();
    for (const [key, text] of Object.entries(history)) table.putEnvelope(key, JSON.parse(text));
  });
  const storage = fakeStorage(items);
  const games = tabOn(storage);
  const everything = async () => [{ ...storage }, await databaseTexts()];
  return { storage, games, store: games.store, archive: games.archive, everything };
}

export const databaseTexts = async () =>
  Object.fromEntries(await transact("readonly", (table) => table.texts("")));

export const promised = (name: string) =>
  readFileSync(new URL(`../../tests/promises/${name}.json`, import.meta.url), "utf8");

export const failure = (name: string) => () => {
  throw new DOMException("", name);
};

/** A flag, and then every safe cell, at a second a move. */
export function wonGame(id: string, differences: Partial<Game> = {}): FinishedGame {
  const moves = [
    ...CELLS.filter(isMine)
      .slice(0, 1)
      .map((cell) => ({ action: "flag" as const, ...cell })),
    ...CELLS.filter((cell) => !isMine(cell) && (cell.y > 2 || cell.x + cell.y === 0)).map(
      (cell) => ({ action: "open" as const, ...cell }),
    ),
  ];
  const log = moves.map((move, at) => ({ ...move, ms: 1000 * at }));
  const played = { id, log, answered: log.length, grid: positionAfter(null, moves).grid };
  const game = newGame(boardNamed(""), { kind: "classic", level: "beginner" }, LAYOUT);
  return { ...game, ...played, savedAt: 1, ...differences } as FinishedGame;
}

/** As a game that has left its place. */
export const finish = (store: Store, game: Game) => waitingSlot(store, game.id).write(game);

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
  return transact("readwrite", async (table) => {
    const pages = await SummaryPages.read(table, new Map());
    for (const summary of summaries) {
      pages.put(summary);
      if (summary.hasMoves) table.put(FILED_GAME, `record:${summary.id}`, gameOf(summary));
    }
    pages.save();
  });
}
