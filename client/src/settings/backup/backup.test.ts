import { afterEach, describe, expect, test, vi } from "vitest";
import {
  databaseTexts,
  expertWin,
  failure,
  fillDatabase,
  finish,
  newBrowser,
  promised,
  putText,
  tabOn,
  wonGame,
} from "../../../checks/past";
import { levelTotals } from "../../game/archive/totals";
import { transact } from "../../platform/storage/database";
import { backupFile, MAX_BACKUP_BYTES, readBackup } from "./file";
import { eraseEverything, mergeIn, replaceWith } from "./restore";

const WAYS = Object.entries({ merge: mergeIn, replacement: replaceWith });

async function browserWithGames(count) {
  const browser = await newBrowser();
  await replaceWith(browser.games, await readBackup(new Blob([promised("v1/backup")])));
  await fillDatabase(Array.from({ length: count }, (_, at) => expertWin(at)));
  return browser;
}

const backupOf = async (store) => readBackup((await backupFile(store)).file);

afterEach(() => vi.restoreAllMocks());

test.each(WAYS)(
  "a %s keeps every game of a long history, and tells how far it is",
  async (_, restore) => {
    const old = await browserWithGames(1000);
    finish(old.store, wonGame("not-filed-yet"));
    const before = await databaseTexts();
    const { file, isWhole } = await backupFile(old.store);
    expect(isWhole).toBe(true);

    const { games } = await newBrowser();
    const shares = [];
    await restore(games, await readBackup(file), (share) => shares.push(share));
    const after = await databaseTexts();
    expect(after).toMatchObject(before);
    expect(after).toHaveProperty("games/not-filed-yet");
    expect(new Set(shares).size).toBeGreaterThan(4);
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted(), 1]);
  },
);

test("a replacement leaves nothing of the history, and keeps this device's date", async () => {
  const { store, games, archive, storage } = await browserWithGames(3);
  finish(store, wonGame("waiting"));
  const today = storage["fairmines:today"].replaceAll("2026-03-04", "2026-05-06");
  storage["fairmines:today"] = today;
  await replaceWith(games, await readBackup(new Blob([promised("v1/backup")])));
  expect((await archive.read()).summaries.map(({ level }) => level).sort()).toEqual([
    "beginner",
    "daily",
    "other",
  ]);
  expect(storage["fairmines:today"]).toBe(today);
});

test("a merge leaves a newer release's record as it is", async () => {
  const newer = { "fairmines:settings": '{"version":99,"data":1}', "fairmines:unknown": "text" };
  const { games, storage } = await newBrowser(newer);
  await mergeIn(games, await readBackup(new Blob([promised("v2/backup")])));
  expect({ ...storage }).toMatchObject(newer);
});

describe.each(WAYS)("a %s changes nothing", (_, restore) => {
  test.each([
    ["the database is full", () => [IDBObjectStore.prototype, "put"]],
    ["a later step fails", () => [IDBObjectStore.prototype, "delete"]],
  ])("if %s", async (_, methodOf) => {
    const backup = await readBackup(new Blob([promised("v2/backup")]));
    const { games, everything } = await browserWithGames(2);
    const before = await everything();
    vi.spyOn(...methodOf()).mockImplementationOnce(failure("QuotaExceededError"));
    await expect(restore(games, backup)).rejects.toThrow();
    expect(await everything()).toEqual(before);
  });
});

test("a merge that localStorage refuses says so, loses nothing, and can be repeated", async () => {
  const backup = await readBackup(new Blob([promised("v2/backup")]));
  const whole = await browserWithGames(2);
  await mergeIn(whole.games, backup);
  const expected = await whole.everything();

  const { storage, games } = await browserWithGames(2);
  const before = { ...storage };
  vi.spyOn(Object.getPrototypeOf(storage), "setItem").mockImplementation(
    failure("QuotaExceededError"),
  );
  expect(await mergeIn(games, backup)).toEqual({ isWhole: false });
  vi.restoreAllMocks();
  expect({ ...storage }).toEqual(before);
  expect(await mergeIn(tabOn(storage), backup)).toEqual({ isWhole: true });
  expect([{ ...storage }, await databaseTexts()]).toEqual(expected);
});

test("erasing leaves only the date, and what belongs to other apps", async () => {
  const { games, storage, everything } = await browserWithGames(2);
  Object.assign(storage, {
    "fairmines-damaged:settings:1": "{",
    "fairmines:device": "{}",
    other: "app",
  });
  expect(await eraseEverything(games)).toEqual({ isWhole: true });
  const [items, texts] = await everything();
  expect([Object.keys(items).sort(), texts]).toEqual([["fairmines:today", "other"], {}]);
});

test.each(WAYS)(
  "with no database a backup is not whole, and a %s with few games works",
  async (_, restore) => {
    const old = await browserWithGames(0);
    const { store, games, archive } = await newBrowser();
    vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(failure("SecurityError"));
    const { file, isWhole } = await backupFile(old.store);
    expect(isWhole).toBe(false);
    await restore(games, await readBackup(file));
    expect(levelTotals(store, (await archive.read()).summaries, "beginner").won).toBe(1);
  },
);

/** Writes, and then keeps the database's turn until it is called off. */
async function holdTurn() {
  const { promise: isHeld, resolve } = Promise.withResolvers();
  const holding = transact("readwrite", async (transaction) => {
    const games = transaction.objectStore("games");
    await games.clear();
    for (;;) resolve(await games.getKey(""));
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
  const { games, everything } = await browserWithGames(2);
  const before = await everything();
  const leave = await holdTurn();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const refused = expect(replaceWith(games, backup)).rejects.toThrow("did not answer");
  vi.runAllTimers();
  vi.useRealTimers();
  await refused;
  await leave();
  expect(await everything()).toEqual(before);
});

test("one damaged game does not spoil the backup of the others", async () => {
  const { store } = await browserWithGames(2);
  await putText("games", "game-0", "{}");
  const { file, isWhole } = await backupFile(store);
  expect(isWhole).toBe(false);
  const { history } = await readBackup(file);
  expect(history.filter(({ record }) => !record)).toMatchObject([{ summary: { id: "game-0" } }]);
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
  ["a newer file", changed({ version: 5 }), "A newer version"],
  [
    "a newer record",
    replaced('"settings":{"version":3', '"settings":{"version":99'),
    "A newer version",
  ],
  ["no version", changed({ version: "2" }), "damaged at version."],
  ["no history", changed({ history: {} }), "damaged at history."],
  ["an empty record", changed({ records: { settings: null } }), "damaged at settings."],
  ["an unknown record", changed({ records: { "<b>": {} } }), "unknown record, “<b>”"],
  [
    "a thirteenth month",
    changed({ records: { "daily-results": { version: 1, data: { "2026-13-01": "won" } } } }),
    "damaged at daily-results",
  ],
  ["a bad result", replaced('"ms":100000', '"ms":-1'), /damaged at history.\d+, summary.ms./],
  ["a bad move", replaced("f1,3,0 ", "z1,3,0 "), /damaged at history.\d+, record.log./],
  ["an id that no address can hold", replaced('"game-0"', '"\\ud800"'), "summary.id."],
  ["a bad game", replaced(/"answered":\d+/, '"answered":-1'), "answered."],
])("%s is refused in plain words", async (_, spoil, words) => {
  const { file } = await backupFile((await browserWithGames(1)).store);
  await expect(readBackup(new Blob([spoil(await file.text())]))).rejects.toThrow(words);
});

const beginner = (records) => records["classic:beginner"].data;

test.each([
  [
    "a mine off the board",
    ({ records }) => {
      beginner(records).result.mines[0].x = 9;
    },
    "classic:beginner, the mines don’t fit",
  ],
  [
    "100 mines on 5×5",
    ({ records }) => {
      records.settings.data.custom = { width: 5, height: 5, mine_count: 100 };
    },
    "settings, custom, the mines don’t fit",
  ],
  [
    "a game of 100 mines on 9×9",
    ({ records }) => {
      beginner(records).board.mine_count = 100;
    },
    "board, the mines don’t fit",
  ],
  [
    "a start off the board",
    ({ records }) => {
      beginner(records).board.start.x = 9;
    },
    "a cell is off the board",
  ],
  [
    "a move off the board",
    ({ history }) => {
      Object.values(history)[0].data.moves = "o9,0,0";
    },
    "a cell is off the board",
  ],
  [
    "an open mine",
    ({ records }) => {
      beginner(records).grid[0] = "000000000";
    },
    "the open cells don’t match",
  ],
  [
    "500 won of 3",
    ({ records }) => {
      Object.assign(records["record:beginner"].data, { played: 3, won: 500 });
    },
    "record:beginner, there are more wins",
  ],
  [
    "9 puzzles solved of 1",
    ({ records }) => {
      records["training:progress"].data.single.solved = 9;
    },
    "more wins",
  ],
])("a backup with %s is refused with that cause", async (_, spoil, words) => {
  const backup = JSON.parse(promised("v2/backup"));
  spoil(backup);
  await expect(readBackup(new Blob([JSON.stringify(backup)]))).rejects.toThrow(words);
});

test("a file over the limit is refused unread", async () => {
  await expect(readBackup({ size: MAX_BACKUP_BYTES + 1 })).rejects.toThrow("over 150 MB");
});
