// A browser with a database, and games to fill it, for the tests of the history and of backups.
import "fake-indexeddb/auto";
import { HISTORY_KINDS, type Replay, type Result } from "../src/game/archive/historyKinds";
import { ResultPages } from "../src/game/archive/resultPages";
import { newGame } from "../src/game/game";
import { transact } from "../src/platform/storage/database";
import { Disk } from "../src/platform/storage/disk";
import { KINDS } from "../src/platform/storage/kinds";
import type { Game } from "../src/platform/storage/schemas";
import { Store } from "../src/platform/storage/store";
import { boardNamed, CELLS, fakeStorage, isMine, positionAfter } from "./world";

export const tabOn = (storage: Storage) => new Store(new Disk(() => storage));

/** There is one database, so this is the end of any browser before it. */
export async function newBrowser(items: Record<string, string> = {}) {
  await transact("readwrite", async (table) => table.clear());
  const storage = fakeStorage(items);
  return { storage, store: tabOn(storage) };
}

export const databaseTexts = async () =>
  Object.fromEntries(await transact("readonly", (table) => table.texts("")));

/** A flag, and then every safe cell, at a second a move. */
export function wonGame(id: string, differences: Partial<Game> = {}): Game {
  const moves = [
    ...CELLS.filter(isMine)
      .slice(0, 1)
      .map((cell) => ({ action: "flag" as const, ...cell })),
    ...CELLS.filter((cell) => !isMine(cell) && (cell.y > 2 || cell.x + cell.y === 0)).map(
      (cell) => ({ action: "open" as const, ...cell }),
    ),
  ];
  const log: Game["log"] = moves.map(({ action, x, y }, at) => [action, x, y, 1000 * at]);
  const { grid, status, opened, result } = positionAfter(null, moves);
  const played = { log, confirmed: log.length, grid, status, opened, result, elapsed: 7000 };
  return newGame(boardNamed("c1a"), { id, ...played, savedAt: 1, ...differences });
}

/** As `Games` leaves a game that has just ended. */
export function finish(store: Store, game: Game, key = "classic:beginner"): void {
  store.slot(KINDS.finished, `finished:${key}:${game.id}`).write(game);
}

export const expertWin = (number: number, differences: Partial<Result> = {}): Result => ({
  id: `game-${number}`,
  at: Date.UTC(2026, 0, 1) + 60_000 * number,
  level: "expert",
  date: null,
  width: 30,
  height: 16,
  mine_count: 99,
  noGuess: true,
  grade: "medium",
  status: "won",
  ms: 100_000,
  bbbv: 150,
  clicks: 300,
  ranked: true,
  hasMoves: true,
  study: null,
  ...differences,
});

export function fillDatabase(results: Result[], replayOf: (result: Result) => Replay) {
  return transact("readwrite", async (table) => {
    const pages = await ResultPages.read(table);
    for (const result of results) {
      pages.add(result);
      table.put(HISTORY_KINDS.replay, `replay:${result.id}`, replayOf(result));
    }
    pages.save();
  });
}
