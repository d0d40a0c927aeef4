// What players of each release have stored. The files in tests/promises/ never change.
import { afterEach, describe, expect, test, vi } from "vitest";
import {
  failure,
  finish,
  newBrowser,
  openOldDatabase,
  promised,
  tabOn,
  wonGame,
} from "../../checks/past";
import { dailyOutcomes } from "../daily/streaks";
import { savedGamesIn } from "../game/archive/seen";
import { levelTotals } from "../game/archive/totals";
import {
  clicksOf,
  clockOf,
  helperPressesOf,
  minesIn,
  newGame,
  queueOf,
  statusOf,
} from "../game/game";
import { STANDARD_LEVELS } from "../game/levels";
import { logText } from "../game/log";
import { needsServer } from "../game/queue";
import { standingOf } from "../game/standing";
import { SAVED_GAME } from "../game/stored";
import { backupFile, readBackup } from "../settings/backup/file";
import { localRecords } from "../settings/backup/holdings";
import { eraseEverything, mergeIn, replaceWith } from "../settings/backup/restore";
import { hasOldHistory, OLD_GAME_KEY, oldTextsOn } from "./detect";
import { upgrade } from "./upgrade";

const fixture = (name) => JSON.parse(promised(name));
const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
const dataIn = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [
      name.replace("fairmines:", ""),
      JSON.parse(text).data,
    ]),
  );

function stored(version) {
  const [storage, history] = [
    fixture(`${version}/storage`),
    version === "v1" ? {} : fixture(`${version}/history`),
  ];
  return { storage, history, old: { records: dataIn(storage), history: dataIn(history) } };
}

function inFile(version) {
  const { records, history = {} } = fixture(`${version}/backup`);
  const unwrap = (table) => (version === "v1" ? table : mapValues(table, ({ data }) => data));
  return { records: unwrap(records), history: unwrap(history) };
}

async function upgraded(storage, history) {
  const browser = await newBrowser(storage, history);
  await upgrade(browser.games);
  await browser.games.tidy();
  return browser;
}

const fromStorage = (version) => upgraded(stored(version).storage, stored(version).history);

async function fromBackup(version, restore) {
  const browser = await newBrowser();
  await restore(browser.games, await readBackup(new Blob([promised(`${version}/backup`)])));
  return browser;
}

const cellsText = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort();

/** A game as release 1 or 1.1 stored it. */
function expectFirstForm(game, old) {
  expect(clicksOf(game).map(({ action, x, y, ms }) => [action, x, y, ms])).toEqual(old.log);
  expect([statusOf(game), clockOf(game)]).toEqual([old.status, old.elapsed]);
  expect(queueOf(game)).toHaveLength(old.log.length - old.confirmed);
  expect(helperPressesOf(game, "reveal-safe")).toHaveLength(old.helpersUsed["reveal-safe"]);
  const mines = old.result?.mines ?? old.mines;
  expect(cellsText(game.layout ? minesIn(game.layout).mines : [])).toEqual(cellsText(mines ?? []));
  expect([needsServer(game), standingOf(game) === "seen"]).toEqual([
    !mines && old.board.id !== "",
    old.seenBefore,
  ]);
}

async function expectGame({ store, archive }, key, old) {
  const summary = archive.all.value.get(old.id);
  if (key.startsWith("finished:")) return expect(summary).toBeDefined();
  const game = /^(round|classic):/.test(key)
    ? store.slot(SAVED_GAME, key).read()
    : (savedGamesIn(store).find(({ id }) => id === old.id) ?? (await archive.readGame(summary)));
  expect(game).toMatchObject({ id: old.id, board: old.board, grid: old.grid });
  if (Array.isArray(old.log)) expectFirstForm(game, old);
  else expect([logText(game.log), game.origin.rival]).toEqual([old.log, old.origin.rival]);
}

/** Release 1.2 worked its totals out from its history. These are the ones that it showed. */
const BEGINNER_IN_1_2 = { played: 3, won: 2, streak: 0, bestStreak: 2, bestMs: 2461 };

/** Holds a browser against the records as their own release wrote them. */
async function expectWhole(browser, { records, history }) {
  const { store, archive } = browser;
  const { summaries } = await archive.read();
  const today = localRecords(store);
  for (const [key, old] of Object.entries(records)) {
    if (OLD_GAME_KEY.test(key)) await expectGame(browser, key, old);
    else if (!key.startsWith("record:")) expect([today[key].data]).toMatchObject([old]);
  }
  if (records["record:beginner"].isOldTotal === false) {
    expect(levelTotals(store, summaries, "beginner")).toEqual(BEGINNER_IN_1_2);
  } else {
    for (const level of STANDARD_LEVELS) {
      const { counted, ...totals } = records[`record:${level}`] ?? { played: 0 };
      expect(levelTotals(store, summaries, level)).toMatchObject(totals);
    }
  }
  expect(dailyOutcomes(store, summaries, "2026-03-04")).toMatchObject(records["daily-results"]);
  for (const { ranked, isInOldTotals, boardKeys, ...old } of history["results:0"] ?? []) {
    const summary = summaries.find(({ id }) => id === old.id);
    expect(summary).toMatchObject({ ...old, level: old.level === "link" ? "other" : old.level });
    if (!old.hasMoves) continue;
    const game = await archive.readGame(summary);
    const { board, grid, layout } = history[`record:${old.id}`] ?? history[`replay:${old.id}`];
    expect(game).toMatchObject({ board, grid, layout });
    expect([clicksOf(game).length, standingOf(game) === "counts"]).toEqual([
      old.clicks,
      ranked ?? old.standing === "counts",
    ]);
  }
}

afterEach(() => vi.restoreAllMocks());

describe.each(["v1", "v2", "v3"])("%s", (version) => {
  const { storage, history, old } = stored(version);

  test("its storage opens whole, is converted once, and its backups add nothing", async () => {
    const browser = await fromStorage(version);
    await expectWhole(browser, old);
    expect([oldTextsOn(browser.store.disk), await hasOldHistory()]).toEqual([[], false]);
    expect(browser.store.disk.trouble.value).toBeNull();
    const before = await browser.everything();
    await upgrade(browser.games);
    expect(await browser.everything()).toEqual(before);

    const { file, isWhole } = await backupFile(browser.store);
    expect(isWhole).toBe(true);
    await mergeIn(browser.games, await readBackup(file));
    await expectWhole(browser, old);
    const count = browser.archive.history.value.summaries.length;
    await mergeIn(browser.games, await readBackup(new Blob([promised(`${version}/backup`)])));
    expect(browser.archive.history.value.summaries).toHaveLength(count);
  });

  test.each([replaceWith, mergeIn])("its backup opens whole (%#)", async (restore) => {
    await expectWhole(await fromBackup(version, restore), inFile(version));
  });

  test.each([
    ["the database is full", () => [IDBObjectStore.prototype, "put"]],
    ["localStorage is full", (items) => [Object.getPrototypeOf(items), "setItem"]],
    ["the old history cannot be removed", () => [IDBObjectStore.prototype, "delete"]],
  ])("an upgrade goes on next time if %s from any write on", async (_, methodOf) => {
    for (let writes = 0, isReached = true; isReached; writes++) {
      const browser = await newBrowser(storage, history);
      const [owner, name] = methodOf(browser.storage);
      const original = owner[name];
      let calls = 0;
      vi.spyOn(owner, name).mockImplementation(function (...args) {
        return calls++ < writes ? original.apply(this, args) : failure("QuotaExceededError")();
      });
      await upgrade(browser.games);
      vi.restoreAllMocks();
      isReached = calls > writes;
      const games = tabOn(browser.storage);
      await upgrade(games);
      await games.tidy();
      await expectWhole(games, old);
    }
  });
});

test("a backup has the games that a full disk has kept in the old database", async () => {
  const { storage, history, old } = stored("v3");
  const { games, store } = await newBrowser(storage, history);
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(failure("QuotaExceededError"));
  await upgrade(games);
  vi.restoreAllMocks();
  expect([store.disk.trouble.value, await hasOldHistory()]).toEqual(["full", true]);
  const backup = await readBackup((await backupFile(store)).file);
  await eraseEverything(games);
  expect(await hasOldHistory()).toBe(false);
  await mergeIn(games, backup);
  await expectWhole(games, old);
});

test("a game that a tab of release 1.2 finishes after the upgrade arrives too", async () => {
  const { storage, history } = stored("v3");
  const browser = await newBrowser(storage, history);
  const oldTab = await openOldDatabase();
  await upgrade(browser.games);
  await browser.games.tidy();
  const count = browser.archive.history.value.summaries.length;

  const page = JSON.parse(history["results:0"]);
  const model = page.data.findLast(({ hasMoves }) => hasMoves);
  const record = history[`record:${model.id}`].replaceAll(model.id, "late");
  await oldTab.put(
    "history",
    JSON.stringify({ ...page, data: [{ ...model, id: "late" }] }),
    "results:0",
  );
  await oldTab.put("history", record, "record:late");
  expect(await hasOldHistory()).toBe(true);
  await upgrade(browser.games);
  oldTab.close();
  expect(browser.archive.history.value.summaries).toHaveLength(count + 1);
  expect(await browser.archive.readGame(browser.archive.all.value.get("late"))).not.toBeNull();
});

test("games that are older than the history stay in the totals, and new ones add to them", async () => {
  const old = { played: 40, won: 30, streak: 7, bestStreak: 7, bestMs: 900, counted: [] };
  const record = { "fairmines:record:beginner": JSON.stringify({ version: 1, data: old }) };
  const { store, archive } = await upgraded(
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
  const { games } = await fromStorage("v2");
  const { board, layout } = stored("v2").old.history["replay:2668739598-3831716450"];
  const fresh = newGame({ ...board, id: "", kind: "classic" }, { kind: "imported" }, layout);
  expect(standingOf(await games.find(fresh))).toBe("seen");
});

test("old games get the origin that their keys told of", async () => {
  const { store, archive } = await fromStorage("v3");
  const { records } = stored("v3").old;
  const originOf = (key) =>
    archive.all.value.get(records[key].id)?.origin ??
    store.slot(SAVED_GAME, `game:${records[key].id}`).read().origin.kind;
  const keys = Object.keys(records).filter((key) => key.startsWith("link:"));
  expect(keys.map(originOf)).toEqual(["imported", "challenge"]);
});

test("release 1.1's flags become notes, and a game that it put aside can be brought back", async () => {
  const old = inFile("v2").records["classic:expert"];
  const replaced = { game: { ...old, id: "aside", untimed: true }, isLoss: true };
  const data = { ...old, assisted: true, tooDense: true, replaced };
  const { store, games } = await newBrowser({
    "fairmines:classic:expert": JSON.stringify({ version: 2, data }),
  });
  await upgrade(games);
  const game = store.slot(SAVED_GAME, "classic:expert").read();
  expect([game, game.replaced].map(standingOf)).toEqual(["help", "stopped-clock"]);
  expect(game.origin).toEqual({ kind: "classic", level: "expert", shortfall: "too-dense" });
});

test("an old id that cannot stand in an address gets one that can", async () => {
  const { id } = inFile("v3").history["results:0"].at(-1);
  const text = promised("v3/backup").replaceAll(id, "\\ud800");
  const { history } = await readBackup(new Blob([text]));
  expect(history.at(-1).summary.id).toMatch(/^old-\w+$/);
  expect(history.at(-1).record.id).toBe(history.at(-1).summary.id);
});

test("a damaged old record or page is set aside, and the rest is converted", async () => {
  const { storage, history } = stored("v3");
  const browser = await upgraded(
    { ...storage, "fairmines:link:c1a": '{"version":3,"data":{}}' },
    { ...history, "results:1": "{" },
  );
  await expectWhole(browser, stored("v3").old);
  expect(browser.store.disk.names("fairmines-damaged:")).toHaveLength(2);
  expect([oldTextsOn(browser.store.disk), await hasOldHistory()]).toEqual([[], false]);
});
