import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import {
  databaseTexts,
  expertWin,
  fillDatabase,
  finish,
  newBrowser,
  wonGame,
} from "../../../checks/past";
import { boardNamed } from "../../../checks/world";
import { followDatabase, transact } from "../../platform/storage/database";
import { KINDS } from "../../platform/storage/kinds";
import { backupFile, contentsOf, MAX_BACKUP_BYTES, readBackup, restoreAll } from "./backup";

const textOf = (name) =>
  readFileSync(new URL(`../../../../tests/promises/${name}`, import.meta.url), "utf8");
const RELEASE_1 = JSON.parse(textOf("v1/storage.json"));

/** An Expert game of a player who flags and chords, and so makes many moves. */
function expertReplay({ at }) {
  const rows = (row) => Array(16).fill(row.repeat(5));
  const moves = Array.from({ length: 400 }, (_, n) => `o${n % 30},${n % 16},${400 * n + (at % 7)}`);
  return {
    board: { ...boardNamed(""), width: 30, height: 16, mine_count: 99 },
    grid: rows("1F2100"),
    layout: rows(".*...."),
    moves: moves.join(" "),
  };
}

async function browserWithGames(count) {
  const browser = await newBrowser(RELEASE_1);
  const results = Array.from({ length: count }, (_, at) => expertWin(at));
  await fillDatabase(results, expertReplay);
  const everything = async () => [{ ...browser.storage }, await databaseTexts()];
  return { ...browser, everything };
}

const backupOf = async (store) => readBackup((await backupFile(store)).file);
const failure = (name) => () => {
  throw new DOMException("", name);
};

afterEach(() => vi.restoreAllMocks());

test("a backup and a restore keep every one of 5,000 Expert games", async () => {
  const old = await browserWithGames(5000);
  finish(old.store, wonGame("not filed yet"));
  const before = await databaseTexts();
  const { file, isWhole } = await backupFile(old.store);
  expect(isWhole).toBe(true);
  expect(file.size).toBeLessThan(MAX_BACKUP_BYTES / 4);

  const { store } = await newBrowser();
  await restoreAll(store, await readBackup(file));
  const after = await databaseTexts();
  expect(Object.keys(after)).toHaveLength(5000 + 20);
  expect(Object.keys(before).filter((key) => after[key] !== before[key])).toEqual([]);
  expect(store.all(KINDS.finished)).toMatchObject([[{}, { id: "not filed yet" }]]);
}, 120_000);

test("release 1's backup restores whole, and takes the place of the history", async () => {
  const { storage, store } = await browserWithGames(3);
  finish(store, wonGame("waiting"));
  const { records } = JSON.parse(textOf("v1/backup.json"));
  await restoreAll(store, await readBackup(new Blob([textOf("v1/backup.json")])));
  const restored = Object.entries(storage).map(([name, text]) => [
    name.replace("fairmines:", ""),
    JSON.parse(text).data,
  ]);
  expect(restored).toHaveLength(Object.keys(records).length);
  expect(Object.fromEntries(restored)).toMatchObject(records);
  expect(await databaseTexts()).toEqual({});
});

test("a game is counted once in what a backup holds, wherever it stands", async () => {
  const { store } = await newBrowser();
  await fillDatabase([expertWin(0), expertWin(1)], expertReplay);
  for (const id of ["game-1", "new"]) finish(store, wonGame(id));
  store.slot(KINDS.game, "classic:beginner").write(wonGame("new"));
  store.slot(KINDS.dailyResults, "daily-results").write({ "2026-03-04": "won" });
  expect(contentsOf(await backupOf(store))).toEqual({
    dailies: 1,
    classics: 0,
    history: 3,
    saved: 1,
  });
});

test.each([
  ["localStorage is full", (storage) => [Object.getPrototypeOf(storage), "setItem"]],
  ["the database is full", () => [IDBObjectStore.prototype, "put"]],
  ["the last step fails", () => [IDBTransaction.prototype, "commit"]],
  ["the database is blocked", () => [IDBDatabase.prototype, "transaction"]],
])("a restore changes nothing if %s", async (_, methodOf) => {
  const other = await newBrowser();
  await fillDatabase([expertWin(77)], expertReplay);
  finish(other.store, wonGame("a"));
  const backup = await backupOf(other.store);
  const { storage, store, everything } = await browserWithGames(2);
  const before = await everything();
  vi.spyOn(...methodOf(storage)).mockImplementationOnce(failure("QuotaExceededError"));
  await expect(restoreAll(store, backup)).rejects.toThrow();
  expect(await everything()).toEqual(before);
});

test("a restore changes nothing if the browser calls it off at the very end", async () => {
  const backup = await backupOf((await newBrowser()).store);
  const { store, everything } = await browserWithGames(2);
  const before = await everything();
  const { abort } = IDBTransaction.prototype;
  vi.spyOn(IDBTransaction.prototype, "commit").mockImplementationOnce(abort);
  await expect(restoreAll(store, backup)).rejects.toThrow();
  expect(await everything()).toEqual(before);
});

test("with no database a backup says that it is not whole, and one with no history restores", async () => {
  const old = await newBrowser(RELEASE_1);
  const { store } = await newBrowser();
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(failure("SecurityError"));
  const { file, isWhole } = await backupFile(old.store);
  expect(isWhole).toBe(false);
  const [heard, leaving] = [vi.fn(), new AbortController()];
  followDatabase(heard, leaving.signal);
  await restoreAll(store, await readBackup(file));
  expect(store.slot(KINDS.levelRecord, "record:beginner").read().won).toBe(1);
  await vi.waitFor(() => expect(heard).toHaveBeenCalled());
  leaving.abort();
});

/** Writes, and then keeps the database's turn until it is called off. */
async function holdTurn() {
  const { promise: isHeld, resolve } = Promise.withResolvers();
  const holding = transact("readwrite", async (table) => {
    table.clear();
    for (;;) resolve(await table.caughtUp());
  });
  await isHeld;
  return async () => {
    dispatchEvent(new Event("pagehide"));
    await expect(holding).rejects.toThrow();
  };
}

test("a page that is left gives up its turn, and stores nothing by halves", async () => {
  const { everything } = await browserWithGames(2);
  const before = await everything();
  const leave = await holdTurn();
  await leave();
  expect(await everything()).toEqual(before);
});

test("a restore that never gets its turn changes nothing, even with no history", async () => {
  const backup = await backupOf((await newBrowser()).store);
  const { store, everything } = await browserWithGames(2);
  const before = await everything();
  const leave = await holdTurn();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const refused = expect(restoreAll(store, backup)).rejects.toThrow("No turn");
  vi.runAllTimers();
  vi.useRealTimers();
  await refused;
  await leave();
  expect(await everything()).toEqual(before);
});

test("one damaged game does not spoil the backup of the others", async () => {
  const { store } = await browserWithGames(2);
  await transact("readwrite", async (table) => table.putEnvelope("replay:game-0", {}));
  const { file, isWhole } = await backupFile(store);
  expect(isWhole).toBe(false);
  expect(Object.keys((await readBackup(file)).history)).toEqual(["replay:game-1", "results:0"]);
});

const changed = (change) => (text) => JSON.stringify({ ...JSON.parse(text), ...change });
const replaced = (from, to) => (text) => text.replace(from, to);

test.each([
  ["an empty file", () => "", "This is not a Fair Mines backup"],
  [
    "a PNG",
    () => Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10),
    "This is not a Fair Mines backup",
  ],
  ["other JSON", () => "null", "This is not a Fair Mines backup"],
  ["a cut file", (text) => text.slice(0, -20), "cut short"],
  ["a newer file", changed({ version: 3 }), "A newer version"],
  [
    "a newer record",
    replaced('"results:0":{"version":1', '"results:0":{"version":2'),
    "A newer version",
  ],
  ["no version", changed({ version: "2" }), "damaged at version."],
  ["no history", changed({ history: [] }), "damaged at history."],
  ["an empty record", changed({ records: { settings: null } }), "damaged at settings."],
  ["an unknown record", changed({ records: { "<b>": {} } }), "unknown record, “<b>”"],
  [
    "a thirteenth month",
    changed({ records: { "daily-results": { version: 1, data: { "2026-13-01": "won" } } } }),
    "damaged at daily-results",
  ],
  ["a bad result", replaced('"ms":100000', '"ms":-1'), "damaged at results:0, 0.ms."],
  ["a bad move", replaced("o0,0,", "z0,0,"), "damaged at replay:game-0, moves."],
  ["a bad game", replaced(/"confirmed":\d+/, '"confirmed":-1'), "confirmed."],
])("%s is refused in plain words", async (_, spoil, words) => {
  const { file } = await backupFile((await browserWithGames(1)).store);
  await expect(readBackup(new Blob([spoil(await file.text())]))).rejects.toThrow(words);
});

test("a file over the limit is refused unread", async () => {
  await expect(readBackup({ size: MAX_BACKUP_BYTES + 1 })).rejects.toThrow("over 150 MB");
});
