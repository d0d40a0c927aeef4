// What players of each release have stored. The files in tests/promises/ never change.
import { afterEach, describe, expect, test, vi } from "vitest";
import { failure, finish, newBrowser, promised, wonGame } from "../../../checks/past";
import { dailyOutcomes } from "../../daily/streaks";
import { levelTotals } from "../../game/archive/totals";
import {
  clicksOf,
  clockOf,
  helperPressesOf,
  minesIn,
  newGame,
  queueOf,
  statusOf,
} from "../../game/game";
import { STANDARD_LEVELS } from "../../game/levels";
import { needsServer } from "../../game/queue";
import { standingOf } from "../../game/standing";
import { SAVED_GAME } from "../../game/stored";
import { backupFile, readBackup, storedRecords } from "./file";
import { mergeIn, replaceWith } from "./restore";

const fixture = (name) => JSON.parse(promised(name));
const dataIn = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [
      name.replace("fairmines:", ""),
      JSON.parse(text).data,
    ]),
  );
const unwrapped = (records) =>
  Object.fromEntries(Object.entries(records).map(([key, { data }]) => [key, data]));

const fromBackup = (version, restore) => async () => {
  const browser = await newBrowser();
  await restore(browser.games, await readBackup(new Blob([promised(`${version}/backup`)])));
  return browser;
};

const [V1, V2] = [fixture("v1/backup"), fixture("v2/backup")];
const fromStorage = () => newBrowser(fixture("v2/storage"), fixture("v2/history"));
const SOURCES = [
  [
    "release 1's storage",
    () => newBrowser(fixture("v1/storage")),
    dataIn(fixture("v1/storage")),
    {},
  ],
  ["release 1's backup", fromBackup("v1", replaceWith), V1.records, {}],
  ["release 1's backup, merged", fromBackup("v1", mergeIn), V1.records, {}],
  [
    "release 1.1's storage",
    fromStorage,
    dataIn(fixture("v2/storage")),
    dataIn(fixture("v2/history")),
  ],
  [
    "release 1.1's backup",
    fromBackup("v2", replaceWith),
    unwrapped(V2.records),
    unwrapped(V2.history),
  ],
  [
    "release 1.1's backup, merged",
    fromBackup("v2", mergeIn),
    unwrapped(V2.records),
    unwrapped(V2.history),
  ],
];

const cellsText = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort();

/** Holds a browser against the records as their own release wrote them. */
async function expectWhole({ store, archive }, records, history) {
  const { summaries } = await archive.read();
  const today = storedRecords(store);
  for (const [key, old] of Object.entries(records)) {
    if (key.startsWith("finished:")) expect(summaries.map(({ id }) => id)).toContain(old.id);
    else if (SAVED_GAME.keys.test(key)) {
      const game = store.slot(SAVED_GAME, key).read();
      expect(game).toMatchObject({ id: old.id, board: old.board, grid: old.grid });
      expect(clicksOf(game).map(({ action, x, y, ms }) => [action, x, y, ms])).toEqual(old.log);
      expect([statusOf(game), clockOf(game)]).toEqual([old.status, old.elapsed]);
      expect(queueOf(game)).toHaveLength(old.log.length - old.confirmed);
      expect(helperPressesOf(game, "reveal-safe")).toHaveLength(old.helpersUsed["reveal-safe"]);
      const mines = old.result?.mines ?? old.mines;
      expect(cellsText(game.layout ? minesIn(game.layout).mines : [])).toEqual(
        cellsText(mines ?? []),
      );
      expect([needsServer(game), standingOf(game) === "seen"]).toEqual([
        !mines && old.board.id !== "",
        old.seenBefore,
      ]);
    } else if (!key.startsWith("record:")) expect([today[key].data]).toMatchObject([old]);
  }
  for (const level of STANDARD_LEVELS) {
    const { counted, ...totals } = records[`record:${level}`] ?? { played: 0 };
    expect(levelTotals(store, summaries, level)).toMatchObject(totals);
  }
  expect(dailyOutcomes(store, summaries, "2026-03-04")).toMatchObject(records["daily-results"]);
  for (const { ranked, ...old } of history["results:0"] ?? []) {
    const summary = summaries.find(({ id }) => id === old.id);
    expect(summary).toMatchObject({ ...old, hasAllClicks: false });
    if (!old.hasMoves) continue;
    const [game, replay] = [await archive.readGame(summary), history[`replay:${old.id}`]];
    expect(game).toMatchObject({ board: replay.board, grid: replay.grid, layout: replay.layout });
    expect([clicksOf(game).length, standingOf(game) === "counts"]).toEqual([old.clicks, ranked]);
  }
}

afterEach(() => vi.restoreAllMocks());

describe.each(SOURCES)("%s", (_, bring, records, history) => {
  test("opens whole, and reading rewrites nothing", async () => {
    const browser = await bring();
    const before = await browser.everything();
    await expectWhole(browser, records, history);
    expect((await backupFile(browser.store)).isWhole).toBe(true);
    expect(await browser.everything()).toEqual(before);
  });

  test("has the same figures once it is filed, and once its own backup is merged in", async () => {
    const browser = await bring();
    const backup = await readBackup((await backupFile(browser.store)).file);
    await browser.archive.update();
    await expectWhole(browser, records, history);
    await mergeIn(browser.games, backup);
    await expectWhole(browser, records, history);
  });

  test.each([
    [
      "a full disk",
      () =>
        vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(failure("QuotaExceededError")),
    ],
    [
      "a page that is closed",
      () =>
        vi
          .spyOn(IDBTransaction.prototype, "commit")
          .mockImplementation(IDBTransaction.prototype.abort),
    ],
  ])("loses nothing to %s while it is first written anew", async (_, interrupt) => {
    const browser = await bring();
    interrupt();
    vi.spyOn(Object.getPrototypeOf(browser.storage), "setItem").mockImplementation(
      failure("QuotaExceededError"),
    );
    await browser.archive.update();
    vi.restoreAllMocks();
    const [items, texts] = await browser.everything();
    await expectWhole(await newBrowser(items, texts), records, history);
  });
});

const V3 = fixture("v3/backup");
const V3_STORED = {
  records: dataIn(fixture("v3/storage")),
  history: dataIn(fixture("v3/history")),
};
const V3_IN_FILE = { records: unwrapped(V3.records), history: unwrapped(V3.history) };

test.each([
  ["storage", () => newBrowser(fixture("v3/storage"), fixture("v3/history")), V3_STORED],
  ["backup", fromBackup("v3", replaceWith), V3_IN_FILE],
  ["backup, merged", fromBackup("v3", mergeIn), V3_IN_FILE],
])("release 1.2's %s opens whole", async (_, bring, expected) => {
  const { store, archive } = await bring();
  // A backup reads every record, and leaves out any that it cannot.
  const { records, history } = JSON.parse(await (await backupFile(store)).file.text());
  expect({ records: unwrapped(records), history: unwrapped(history) }).toMatchObject(expected);
  const { summaries } = await archive.read();
  const totals = { played: 3, won: 2, streak: 0, bestStreak: 2, bestMs: 2461 };
  expect(levelTotals(store, summaries, "beginner")).toEqual(totals);
  const newest = await Promise.all(summaries.slice(-4).map((each) => archive.readGame(each)));
  expect(newest.map((game) => [statusOf(game), standingOf(game), clicksOf(game).length])).toEqual([
    ["won", "help", 26],
    ["won", "counts", 21],
    ["lost", "counts", 2],
    ["won", "went-on", 16],
  ]);
});

test("games that are older than the history stay in the totals, and new ones add to them", async () => {
  const old = { played: 40, won: 30, streak: 7, bestStreak: 7, bestMs: 900, counted: [] };
  const record = { "fairmines:record:beginner": JSON.stringify({ version: 1, data: old }) };
  const { store, archive } = await newBrowser(
    { ...fixture("v2/storage"), ...record },
    fixture("v2/history"),
  );
  finish(store, wonGame("new", { savedAt: Date.UTC(2026, 5) }));
  await archive.update();
  expect(levelTotals(store, archive.history.value.summaries, "beginner")).toEqual({
    played: 41,
    won: 31,
    streak: 8,
    bestStreak: 8,
    bestMs: 900,
  });
});

test("a board of release 1.1's history is a board seen before", async () => {
  const { games, archive } = await fromStorage();
  const { board, layout } = dataIn(fixture("v2/history"))["replay:2668739598-3831716450"];
  games.keep(newGame({ ...board, id: "", kind: "classic" }, { kind: "link" }, layout), "link");
  await archive.update();
  expect(standingOf(games.queue("game:link").slot.read())).toBe("seen");
});

test("release 1.1's flags become notes, and a game that it put aside can be brought back", async () => {
  const old = V2.records["classic:expert"].data;
  const replaced = { game: { ...old, id: "aside", untimed: true }, isLoss: true };
  const data = { ...old, assisted: true, tooDense: true, replaced };
  const { store } = await newBrowser({
    "fairmines:classic:expert": JSON.stringify({ version: 2, data }),
  });
  const game = store.slot(SAVED_GAME, "classic:expert").read();
  expect([game, game.replaced].map(standingOf)).toEqual(["help", "stopped-clock"]);
  expect(game.origin).toEqual({ kind: "classic", level: "expert", shortfall: "too-dense" });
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
