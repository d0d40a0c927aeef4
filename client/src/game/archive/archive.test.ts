import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import {
  databaseTexts,
  expertWin,
  fillDatabase,
  finish,
  newBrowser,
  tabOn,
  wonGame,
} from "../../../checks/past";
import { transact } from "../../platform/storage/database";
import { KINDS } from "../../platform/storage/kinds";
import { isBackupDue, postponeReminder } from "../../platform/storage/safekeeping";
import { recordOf } from "../record";
import { replayOf } from "../results";
import { fileFinished, GAMES_KEPT, noteReview, readHistory, readRecord } from "./archive";

const REPLAY = replayOf(recordOf(wonGame("any")));
const DAY_MS = 86_400_000;

const idsIn = async (store) => (await readHistory(store)).results.map(({ id }) => id);
const failure = (name) => () => {
  throw new DOMException("", name);
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("a game reads the same while it waits and once it is filed", async () => {
  const { storage, store } = await newBrowser();
  const game = wonGame("a");
  finish(store, game);
  const waiting = await readHistory(store);
  expect(waiting.results).toMatchObject([
    { id: "a", level: "beginner", status: "won", ms: 7000, ranked: true, hasMoves: true },
  ]);
  expect(await readRecord(store, waiting.results[0])).toEqual(recordOf(game));
  await fileFinished(store);
  expect({ ...storage }).toEqual({});
  expect(await readHistory(store)).toEqual(waiting);
  expect(await readRecord(store, waiting.results[0])).toEqual(recordOf(game));
});

test("two tabs that file at once, and a game that stays where it was played, make one entry", async () => {
  const { storage, store } = await newBrowser();
  finish(store, wonGame("a"));
  store.slot(KINDS.game, "classic:beginner").write(wonGame("a"));
  store.slot(KINDS.game, "classic:expert").write(wonGame("gone on", { practice: true }));
  await Promise.all([fileFinished(store), fileFinished(tabOn(storage))]);
  await fileFinished(store);
  expect(await idsIn(store)).toEqual(["a"]);
});

test.each([
  { assisted: true },
  { seenBefore: true },
  { untimed: true },
  { helpersUsed: { "reveal-safe": 0, "flag-mine": 1 } },
])("a win with %j is kept, but its time does not count", async (aid) => {
  const { store } = await newBrowser();
  finish(store, wonGame("a", aid));
  expect((await readHistory(store)).results).toMatchObject([{ status: "won", ranked: false }]);
});

test("the finished games that release 1 left begin the history", async () => {
  const file = new URL("../../../../tests/promises/v1/storage.json", import.meta.url);
  const { store } = await newBrowser(JSON.parse(readFileSync(file, "utf8")));
  await fileFinished(store);
  const { results } = await readHistory(store);
  const beginner = results.find(({ level }) => level === "beginner");
  const inPlace = store.slot(KINDS.game, "classic:beginner").read();
  expect(await readRecord(store, beginner)).toEqual(recordOf(inPlace));
  expect(Object.keys(await databaseTexts())).toContain(`replay:${inPlace.id}`);
});

test("in a full history the oldest moves go first, and results and bests stay", async () => {
  const { store } = await newBrowser();
  // The first is the best, and the other nine of the best ten are among the last.
  const timeOf = (number) => (number ? 200_000 - number : 1000);
  const results = Array.from({ length: GAMES_KEPT }, (_, at) => expertWin(at, { ms: timeOf(at) }));
  await fillDatabase(results, () => REPLAY);
  for (const id of ["a", "b", "c"]) finish(store, wonGame(id, { savedAt: Date.UTC(2026, 5) }));
  await fileFinished(store);
  const kept = (await readHistory(store)).results;
  expect(kept).toHaveLength(GAMES_KEPT + 3);
  expect(kept.filter(({ hasMoves }) => !hasMoves).map(({ id }) => id)).toEqual([
    "game-1",
    "game-2",
  ]);
  const records = await Promise.all(kept.slice(0, 4).map((each) => readRecord(store, each)));
  expect(records.map(Boolean)).toEqual([true, false, false, true]);
}, 60_000);

test("when the disk is full, older games give up their moves to make room", async () => {
  const { store } = await newBrowser();
  const losses = Array.from({ length: 5 }, (_, at) => expertWin(at, { status: "lost" }));
  await fillDatabase(losses, () => REPLAY);
  finish(store, wonGame("new", { savedAt: Date.UTC(2026, 5) }));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(failure("QuotaExceededError"));
  await fileFinished(store);
  const { results } = await readHistory(store);
  expect(results.map(({ hasMoves }) => Number(hasMoves))).toEqual([0, 0, 0, 1, 1, 1]);
});

test("with no database the newest games wait, and are filed when it is back", async () => {
  const { storage, store } = await newBrowser();
  const blocked = vi.spyOn(IDBDatabase.prototype, "transaction");
  blocked.mockImplementation(failure("SecurityError"));
  for (const at of [1, 2, 3]) {
    finish(store, wonGame(`g${at}`, { savedAt: at, padding: "x".repeat(200_000) }));
  }
  await fileFinished(store);
  expect((await readHistory(store)).trouble).toBe("blocked");
  expect(await idsIn(store)).toEqual(["g2", "g3"]);
  blocked.mockRestore();
  await fileFinished(store);
  expect([await idsIn(store), Object.keys(storage)]).toEqual([["g2", "g3"], []]);
});

test("behind a tab that never ends its turn, the history still shows what waits", async () => {
  const { store } = await newBrowser();
  finish(store, wonGame("a"));
  let isStuck = true;
  const stuck = transact("readwrite", async (table) => {
    while (isStuck) await table.caughtUp();
  });
  await new Promise(setImmediate);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const reading = readHistory(store);
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(await reading).toMatchObject({ results: [{ id: "a" }], trouble: "blocked" });
  isStuck = false;
  await stuck;
  expect((await readHistory(store)).trouble).toBeNull();
});

test("a page of results from a newer release is reported, and never written over", async () => {
  const { store } = await newBrowser();
  const newer = { version: 99, data: "a new shape" };
  await transact("readwrite", async (table) => table.putEnvelope("results:0", newer));
  finish(store, wonGame("a"));
  await fileFinished(store);
  expect(await readHistory(store)).toMatchObject({ results: [{ id: "a" }], trouble: "unreadable" });
  expect(JSON.parse((await databaseTexts())["results:0"])).toEqual(newer);
});

test("moves that are off the board are not replayed", async () => {
  const { store } = await newBrowser();
  await fillDatabase([expertWin(0)], () => ({ ...REPLAY, moves: "o0,0,0 o9,0,10" }));
  expect(await readRecord(store, expertWin(0))).toBeNull();
});

test("a review leaves each technique's time, with the flags on the way to a move", async () => {
  const { store } = await newBrowser();
  const game = wonGame("a");
  const record = recordOf(game);
  const moves = [
    { verdict: "no-effect" },
    { verdict: "proven", technique: "single" },
    { verdict: "mark" },
    { verdict: "proven", technique: "pair", pattern: "1-2" },
    { verdict: "avoidable-guess" },
    { verdict: "proven", technique: "single" },
    { verdict: "proven", technique: "single" },
  ];
  expect(await noteReview(record, { moves }, store)).toBe(false);
  finish(store, game);
  expect(await noteReview(record, { moves }, store)).toBe(true);
  expect((await readHistory(store)).results[0].study).toEqual({
    reveals: 5,
    avoidable: 1,
    thinking: { "1-2": [1, 2000], single: [2, 2000] },
  });
});

/** Ends games one by one, in a browser with this `navigator.storage`. */
async function playUnder(storageManager, games) {
  vi.stubGlobal("navigator", { storage: storageManager });
  const { store } = await newBrowser();
  const play = async (id) => {
    finish(store, wonGame(id, { savedAt: Date.now() }));
    await fileFinished(store);
  };
  for (let at = 0; at < games; at++) await play(`g${at}`);
  return { store, play };
}

test("the browser is asked to keep the data after the fifth game, and not again", async () => {
  const persist = vi.fn(async () => true);
  const { play } = await playUnder({ persist }, 4);
  expect(persist).not.toHaveBeenCalled();
  await play("fifth");
  expect(persist).toHaveBeenCalledTimes(1);
  await play("sixth");
  expect(persist).toHaveBeenCalledTimes(1);
});

test.each([
  ["agrees", { persist: async () => true, persisted: async () => true }, false],
  ["refuses", { persist: async () => false, persisted: async () => false }, true],
  ["cannot be asked, as over plain HTTP", undefined, true],
])(
  "whether a backup is suggested now and then, where the browser %s",
  async (_, manager, isDue) => {
    const { store } = await playUnder(manager, 5);
    const start = Date.now();
    const onDay = (day) => {
      vi.spyOn(Date, "now").mockReturnValue(start + day * DAY_MS);
      return isBackupDue(store);
    };
    expect([await onDay(2), await onDay(4)]).toEqual([false, isDue]);
    postponeReminder(store);
    expect([await onDay(33), await onDay(35)]).toEqual([false, isDue]);
  },
);
