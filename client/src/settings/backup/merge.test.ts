// Pairs of random devices that share some of their past. MERGES=5000 runs more of them.
import { expect, test } from "vitest";
import { expertWin, fillDatabase, finish, newBrowser, wonGame } from "../../../checks/past";
import { boardNamed, positionAfter, seededRandom } from "../../../checks/world";
import { MISTAKES } from "../../coach/mistakes";
import { dailyOutcomes } from "../../daily/streaks";
import { GAMES_KEPT } from "../../game/archive/archive";
import { summaryOf } from "../../game/archive/summary";
import { baselineSlot, levelTotals, oldResultsSlot } from "../../game/archive/totals";
import { clockOf } from "../../game/game";
import { SAVED_GAME } from "../../game/stored";
import { SETTINGS, settings } from "../../platform/settings";
import { TRAINING } from "../../training/stored";
import { backupFile, readBackup } from "./file";
import { mergeIn, replaceWith } from "./restore";

const MERGES = Number(process.env.MERGES ?? 60);
const DATES = ["2026-03-01", "2026-03-02", "2026-03-03"];

function endedAs(status, game) {
  if (status === "won") return game;
  const log = [
    game.log[1],
    ...(status === "lost" ? [{ action: "open", x: 1, y: 3, ms: 900 }] : []),
  ];
  return { ...game, log, answered: log.length, grid: positionAfter(null, log).grid };
}

/** Of 12 ids that every device draws on. One id can have ended differently on two of them. */
async function randomDevice(random) {
  const below = (count) => Math.floor(random() * count);
  const some = (list) => list.filter(() => below(2));
  const { store } = await newBrowser();
  const filed = new Map();
  for (const number of some([...Array(12).keys()])) {
    const date = number < 6 && DATES[number % 3];
    const turn = below(3) ? number : below(50);
    const daily = date && { board: boardNamed(date), origin: { kind: "daily" } };
    const won = wonGame(`g${number}`, { savedAt: 1000 * turn + number, ...daily });
    const game = endedAs(["won", "lost", "abandoned"][turn % 3], won);
    const summary = summaryOf(game);
    const place = below(4);
    if (place === 0) finish(store, game);
    else if (place === 1 && summary.hasMoves && !store.disk.keys().includes(`round:${date}`)) {
      finish(store, game);
      store.slot(SAVED_GAME, date ? `round:${date}` : "classic:beginner").write(game);
    } else filed.set({ ...summary, hasMoves: summary.hasMoves && below(4) > 0 }, game);
  }
  await fillDatabase([...filed.keys()], (summary) => filed.get(summary));
  const [played, won] = [below(9), below(9)].sort().reverse();
  const totals = { played, won, streak: below(won), bestStreak: won, bestMs: 1000 * below(20) };
  if (below(2)) baselineSlot(store, "beginner").write({ ...totals, isOldTotal: Boolean(below(2)) });
  oldResultsSlot(store).write({ [`2026-02-0${1 + below(3)}`]: below(2) ? "won" : "lost" });
  store.slot(TRAINING.lessonsDone, "training:lessons").write(some(["a", "b", "c"]));
  store.slot(TRAINING.fiveDays, "training:five-days").write(some(DATES));
  store
    .slot(TRAINING.progress, "training:progress")
    .write({ single: { tried: played, solved: won, recent: [] } });
  const mistake = (row) => ({
    grid: [row],
    mineCount: 1,
    cell: { x: 0, y: 0 },
    cause: "loss",
    run: 0,
    due: DATES[below(4)] ?? null,
  });
  store.slot(MISTAKES, "training:mistakes").write(some(["1.", "2.", "3."]).map(mistake));
  return readBackup((await backupFile(store)).file);
}

/** What a player can see. */
async function figuresOf({ store, archive }) {
  const { summaries } = await archive.read();
  const games = await Promise.all(summaries.map((summary) => archive.readGame(summary)));
  // A record never goes with another ending's summary.
  for (const [at, { hasMoves, ms }] of summaries.entries()) {
    if (hasMoves) expect(clockOf(games[at])).toBe(ms);
  }
  const mistakes = store.slot(MISTAKES, "training:mistakes").read();
  return {
    summaries,
    totals: levelTotals(store, summaries, "beginner"),
    dailies: dailyOutcomes(store, summaries, "2026-04-01"),
    lessons: store.slot(TRAINING.lessonsDone, "training:lessons").read(),
    fiveDays: store.slot(TRAINING.fiveDays, "training:five-days").read(),
    progress: store.slot(TRAINING.progress, "training:progress").read(),
    mistakes: Object.fromEntries(mistakes.map(({ grid, due }) => [grid, due])),
  };
}

async function deviceWith(first, ...merged) {
  const browser = await newBrowser();
  await replaceWith(browser.games, first);
  for (const backup of merged) await mergeIn(browser.games, backup);
  return browser;
}

test("a merge loses no game, changes nothing the second time, and is the same in either order", async () => {
  for (let seed = 0; seed < MERGES; seed++) {
    const random = seededRandom(seed);
    const [phone, laptop] = [await randomDevice(random), await randomDevice(random)];
    const alone = [
      await figuresOf(await deviceWith(phone)),
      await figuresOf(await deviceWith(laptop)),
    ];
    const reversed = await figuresOf(await deviceWith(laptop, phone));
    const browser = await deviceWith(phone, laptop);
    const [figures, once] = [await figuresOf(browser), await browser.everything()];
    const message = `seed ${seed}`;
    for (const { summaries, lessons, mistakes, dailies } of alone) {
      const ids = (all) => all.map(({ id }) => id);
      expect(ids(figures.summaries), message).toEqual(expect.arrayContaining(ids(summaries)));
      expect(figures.lessons, message).toEqual(expect.arrayContaining(lessons));
      expect(Object.keys(figures.mistakes), message).toEqual(
        expect.arrayContaining(Object.keys(mistakes)),
      );
      expect(Object.keys(figures.dailies), message).toEqual(
        expect.arrayContaining(Object.keys(dailies)),
      );
    }
    expect(figures, message).toEqual(reversed);
    await mergeIn(browser.games, laptop);
    expect(await browser.everything(), message).toEqual(once);
  }
}, 3_600_000);

async function backupWith(fill) {
  const { store } = await newBrowser();
  await fill(store);
  return readBackup((await backupFile(store)).file);
}

test("of two rounds of one date, the one finished first counts and the other is practice", async () => {
  const round = (id, status, savedAt) => (store) => {
    const game = wonGame(id, { board: boardNamed(DATES[0]), origin: { kind: "daily" }, savedAt });
    store.slot(SAVED_GAME, `round:${DATES[0]}`).write(endedAs(status, game));
  };
  const [late, early] = [
    await backupWith(round("late", "won", 2)),
    await backupWith(round("early", "lost", 1)),
  ];
  const { store, archive } = await deviceWith(late, early);
  const { summaries } = await archive.read();
  expect(summaries).toMatchObject([
    { id: "early", level: "daily" },
    { id: "late", level: "link" },
  ]);
  expect(dailyOutcomes(store, summaries, DATES[0])).toEqual({ [DATES[0]]: "lost" });
  expect(store.slot(SAVED_GAME, `round:${DATES[0]}`).read().id).toBe("early");
});

test("settings and a game under way are this device's, unless it has none", async () => {
  const device = (theme, levels) => (store) => {
    store.slot(SETTINGS, "settings").write({ ...settings.peek(), theme });
    for (const level of levels) {
      store.slot(SAVED_GAME, `classic:${level}`).write(endedAs("playing", wonGame(theme + level)));
    }
  };
  const here = await backupWith(device("dark", ["beginner"]));
  const file = await backupWith(device("light", ["beginner", "expert"]));
  const { store } = await deviceWith(here, file);
  expect(store.slot(SETTINGS, "settings").read().theme).toBe("dark");
  expect(store.all(SAVED_GAME).map(([, { id }]) => id)).toEqual(["darkbeginner", "lightexpert"]);
});

test("past the limit a merge keeps every summary, and the moves of the newest", async () => {
  const half = GAMES_KEPT / 2 + 1;
  const from = (first) => () =>
    fillDatabase(
      Array.from({ length: half }, (_, at) => expertWin(first + 2 * at, { status: "lost" })),
    );
  const [even, odd] = [await backupWith(from(0)), await backupWith(from(1))];
  const { summaries } = await (await deviceWith(even, odd)).archive.read();
  expect(summaries).toHaveLength(2 * half);
  expect(summaries.filter(({ hasMoves }) => !hasMoves).map(({ id }) => id)).toEqual([
    "game-0",
    "game-1",
  ]);
}, 60_000);
