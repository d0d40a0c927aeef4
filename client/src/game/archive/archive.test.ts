import { afterEach, expect, test, vi } from "vitest";
import {
  databaseTexts,
  expertWin,
  failure,
  fillDatabase,
  finish,
  newBrowser,
  playedGame,
  putText,
  tabOn,
  WINNING_MOVES,
  wonGame,
} from "../../../checks/past";
import { boardNamed, LAYOUT } from "../../../checks/world";
import { transact } from "../../platform/storage/database";
import { isBackupDue, postponeReminder } from "../../platform/storage/safekeeping";
import { newGame, withNote } from "../game";
import { standingOf } from "../standing";
import { SAVED_GAME } from "../stored";
import { GAMES_KEPT } from "./limits";
import { levelTotals } from "./totals";

const DAY_MS = 86_400_000;

const idsIn = async (archive) => (await archive.read()).summaries.map(({ id }) => id);

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("a game is the same record while it waits and once it is filed", async () => {
  const { storage, store, archive } = await newBrowser();
  const game = wonGame("a");
  game.log.splice(2, 0, { action: "open", x: 0, y: 0, ms: 1500, isDead: true });
  finish(store, withNote(game, "pause"));
  const waiting = await archive.read();
  expect(waiting.summaries).toMatchObject([
    { id: "a", level: "beginner", status: "won", ms: 8000, clicks: 10, standing: "counts" },
  ]);
  expect(await archive.readGame(waiting.summaries[0])).toEqual(withNote(game, "pause"));
  await archive.update();
  expect({ ...storage }).toEqual({});
  expect(await archive.read()).toEqual(waiting);
  expect(await archive.readGame(waiting.summaries[0])).toEqual(withNote(game, "pause"));
});

test("two tabs that file at once, and a game that stays where it was played, make one entry", async () => {
  const { storage, store, games, archive } = await newBrowser();
  finish(store, wonGame("a"));
  store.slot(SAVED_GAME, "classic:beginner").write(wonGame("a"));
  store.slot(SAVED_GAME, "game:b").write(wonGame("b", { origin: { kind: "recording" } }));
  await Promise.all([games.tidy(), tabOn(storage).tidy()]);
  await games.tidy();
  expect(await idsIn(archive)).toEqual(["a"]);
});

test.each([
  ["hint", "help", 1],
  ["odds", "help", 1],
  ["seen", "seen", 1],
  ["untimed", "stopped-clock", 1],
  ["go-on", "went-on", 0],
])(
  "a win with %s is kept with its reason, and sets no best time",
  async (note, standing, played) => {
    const { store, archive } = await newBrowser();
    finish(store, withNote(wonGame("a"), note));
    const { summaries } = await archive.read();
    expect(summaries).toMatchObject([{ status: "won", standing }]);
    expect(levelTotals(store, summaries, "beginner")).toMatchObject({ played, bestMs: null });
  },
);

test("a board is seen after any other game on it, by its layout or by its id", async () => {
  const { store, games, archive } = await newBrowser();
  finish(store, wonGame("first", { board: boardNamed("c1a") }));
  await archive.update();
  const other = [...LAYOUT].reverse();
  const links = [
    ["", LAYOUT],
    ["c1a", null],
    ["", other],
    ["c1b", null],
  ];
  const standings = [];
  for (const [id, layout] of links) {
    const game = await games.find(newGame(boardNamed(id), { kind: "imported" }, layout));
    standings.push(standingOf(game));
  }
  expect(standings).toEqual(["seen", "seen", "counts", "counts"]);
});

test("of two first tries at one challenge, the later is of a board seen before", async () => {
  const { store, archive } = await newBrowser();
  finish(store, wonGame("first", { savedAt: 1, origin: { kind: "challenge" } }));
  finish(store, wonGame("second", { savedAt: 2, origin: { kind: "challenge" } }));
  await archive.update();
  expect(archive.history.value.summaries.map(({ standing }) => standing)).toEqual([
    "counts",
    "seen",
  ]);
});

test("in a full history the oldest moves go first, and summaries and bests stay", async () => {
  const { store, archive } = await newBrowser();
  // The first is the best, and the other nine of the best ten are among the last.
  const timeOf = (number) => (number ? 200_000 - number : 1000);
  await fillDatabase(
    Array.from({ length: GAMES_KEPT }, (_, at) => expertWin(at, { ms: timeOf(at) })),
  );
  for (const id of ["a", "b", "c"]) finish(store, wonGame(id, { savedAt: Date.UTC(2026, 5) }));
  await archive.update();
  const kept = archive.history.value.summaries;
  expect(kept).toHaveLength(GAMES_KEPT + 3);
  expect(kept.filter(({ hasMoves }) => !hasMoves).map(({ id }) => id)).toEqual([
    "game-1",
    "game-2",
  ]);
  const records = await Promise.all(kept.slice(0, 4).map((each) => archive.readGame(each)));
  expect(records.map(Boolean)).toEqual([true, false, false, true]);
});

test("when the disk is full, older games give up their moves to make room", async () => {
  const { store, archive } = await newBrowser();
  await fillDatabase(Array.from({ length: 5 }, (_, at) => expertWin(at, { status: "lost" })));
  finish(store, wonGame("new", { savedAt: Date.UTC(2026, 5) }));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(failure("QuotaExceededError"));
  await archive.update();
  const { summaries } = archive.history.value;
  expect(summaries.map(({ hasMoves }) => Number(hasMoves))).toEqual([0, 0, 1, 1, 1, 1]);
});

test("a game is listed at every moment of its way from the outbox to the database", async () => {
  const { archive } = await newBrowser();
  await archive.ready();
  archive.take(wonGame("a"));
  const isListed = new Set();
  const stop = archive.all.subscribe((all) => isListed.add(all.has("a")));
  await archive.update();
  stop();
  expect([...isListed]).toEqual([true]);
});

test("room is made from the games that still have moves, however many have none", async () => {
  const { store, archive } = await newBrowser();
  const lost = (at) => expertWin(at, { status: "lost", hasMoves: at >= 1200 });
  await fillDatabase(Array.from({ length: 1210 }, (_, at) => lost(at)));
  finish(store, wonGame("new", { savedAt: Date.UTC(2026, 5) }));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(failure("QuotaExceededError"));
  await archive.update();
  expect(archive.history.value.summaries.filter(({ hasMoves }) => hasMoves)).toHaveLength(5 + 1);
});

test("with no database every summary is kept, and all is filed when it is back", async () => {
  const { storage, store, archive } = await newBrowser();
  const blocked = vi.spyOn(IDBDatabase.prototype, "transaction");
  blocked.mockImplementation(failure("SecurityError"));
  for (const at of [1, 2, 3]) {
    finish(store, wonGame(`g${at}`, { savedAt: at, padding: "x".repeat(200_000) }));
  }
  await archive.update();
  const { summaries, trouble } = archive.history.value;
  expect([trouble, ...summaries.map(({ hasMoves }) => hasMoves)]).toEqual([
    "blocked",
    false,
    true,
    true,
  ]);
  blocked.mockRestore();
  await archive.update();
  expect([archive.history.value.summaries, Object.keys(storage)]).toEqual([summaries, []]);
});

test("behind a tab that never ends its turn, the history still shows what waits", async () => {
  const { store, archive } = await newBrowser();
  finish(store, wonGame("a"));
  let isStuck = true;
  const stuck = transact("readwrite", async (transaction) => {
    while (isStuck) await transaction.objectStore("games").getKey("");
  });
  await new Promise(setImmediate);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const reading = archive.read();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(await reading).toMatchObject({ summaries: [{ id: "a" }], trouble: "blocked" });
  isStuck = false;
  await stuck;
  expect((await archive.read()).trouble).toBeNull();
});

test("a summary from a newer release is reported, and left as it is", async () => {
  const newer = JSON.stringify({ version: 99, data: "a new shape" });
  const { store, archive } = await newBrowser();
  await putText("summaries", "later", newer);
  finish(store, wonGame("a"));
  await archive.update();
  expect(archive.history.value).toMatchObject({ summaries: [{ id: "a" }], trouble: "unreadable" });
  expect((await databaseTexts())["summaries/later"]).toEqual(newer);
});

test("if making room does not help, the player is told and no more moves go", async () => {
  const { storage, store, archive } = await newBrowser();
  await fillDatabase(Array.from({ length: 8 }, (_, at) => expertWin(at, { status: "lost" })));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(failure("QuotaExceededError"));
  for (const id of ["a", "b", "c"]) {
    finish(store, wonGame(id, { savedAt: Date.UTC(2026, 5) }));
    await archive.update();
  }
  await tabOn(storage).archive.update();
  await archive.read();
  const withMoves = () => archive.history.value.summaries.filter(({ hasMoves }) => hasMoves).length;
  expect([store.disk.trouble.value, withMoves()]).toEqual(["full", 4 + 3]);
  vi.restoreAllMocks();
  await archive.update();
  expect([store.disk.trouble.value, withMoves(), store.disk.keys()]).toEqual([null, 7, []]);
});

test("a game that two tabs end differently keeps both endings, and counts once", async () => {
  const { store, archive } = await newBrowser();
  for (const game of [wonGame("a"), playedGame("a", WINNING_MOVES, { savedAt: 2 })]) {
    finish(store, game);
    await archive.update();
  }
  expect(archive.history.value.summaries).toMatchObject([
    { id: "a", level: "beginner", standing: "counts" },
    { copyOf: "a", level: "other", standing: "seen" },
  ]);
});

test("a finished game leaves localStorage, and its address leads to it after any number of others", async () => {
  const { storage, games } = await newBrowser();
  for (let at = 0; at < 9; at++) games.keep(wonGame(`r${at}`, { origin: { kind: "recording" } }));
  await games.tidy();
  expect([{ ...storage }, games.archive.history.value.summaries]).toEqual([{}, []]);
  const otherTab = tabOn(storage);
  expect(await otherTab.recall("r0")).toBe(true);
  expect(otherTab.queue("game:r0").slot.read().log).toEqual(wonGame("r0").log);
  expect({ ...storage }).toEqual({});
});

test("one board link is one game, before it begins, while it is played and after its end", async () => {
  const { games } = await newBrowser();
  const open = async () => games.keep(await games.find(newGame(boardNamed(""), origin, LAYOUT)));
  const origin = { kind: "imported" };
  const path = await open();
  const id = path.split("/")[2];
  for (const moves of [[], WINNING_MOVES.slice(0, 2), WINNING_MOVES]) {
    games.queue(`game:${id}`).save(playedGame(id, moves, { origin }));
    await games.tidy();
    expect(await open()).toBe(path);
  }
  expect(await games.on({ layout: LAYOUT })).toMatchObject([{ summary: { standing: "counts" } }]);
});

test("a game that is given up is listed so, and is no longer to be finished", async () => {
  const { games, store, archive } = await newBrowser();
  games.keep(playedGame("a", WINNING_MOVES.slice(0, 2), { origin: { kind: "challenge" } }));
  games.giveUp("a");
  await games.tidy();
  expect(store.all(SAVED_GAME)).toEqual([]);
  expect(archive.history.value.summaries).toMatchObject([{ status: "abandoned", hasMoves: false }]);
});

test("unknown fields survive a rewrite, at any depth", async () => {
  const name = "fairmines:classic:beginner";
  const { store, storage } = await newBrowser();
  const slot = store.slot(SAVED_GAME, "classic:beginner");
  slot.write(wonGame("a"));
  const { version, data } = JSON.parse(storage[name]);
  const later = { ...data, mood: "calm", board: { ...data.board, shape: "square" } };
  storage[name] = JSON.stringify({ version, data: later });
  slot.write({ ...slot.read(), savedAt: 2 });
  expect(JSON.parse(storage[name]).data).toEqual({ ...later, savedAt: 2 });
});

test("moves that are off the board are not replayed", async () => {
  const { archive } = await newBrowser();
  const log = [{ action: "open", x: 9, y: 0, ms: 0 }];
  await fillDatabase([expertWin(0)], ({ id }) => wonGame(id, { log, answered: 1 }));
  expect(await archive.readGame(expertWin(0))).toBeNull();
});

test("what a review found is kept with a game that had not been filed yet", async () => {
  const { store, archive } = await newBrowser();
  const study = { reveals: 5, avoidable: 1, thinking: { single: [2, 2000] } };
  finish(store, wonGame("a"));
  await archive.noteStudy("a", { ...study, reveals: Number.NaN });
  expect((await archive.read()).summaries).toMatchObject([{ id: "a" }]);
  await archive.noteStudy("a", study);
  expect((await archive.read()).summaries[0].study).toEqual(study);
});

/** Ends games one by one, in a browser with this `navigator.storage`. */
async function playUnder(storageManager, games) {
  vi.stubGlobal("navigator", { storage: storageManager });
  const { store, games: tab } = await newBrowser();
  const play = async (id) => {
    tab.queue("classic:beginner").save(wonGame(id));
    await tab.tidy();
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
