// What a merge does to each kind of data. `carrying.test.ts` tries the same with random lives.
import { expect, test } from "vitest";
import {
  expertWin,
  FATAL_MOVE,
  fillDatabase,
  finish,
  newBrowser,
  playedGame,
  putText,
  WINNING_MOVES,
  wonGame,
} from "../../../checks/past";
import { boardNamed, LAYOUT } from "../../../checks/world";
import { MISTAKES } from "../../coach/mistakes";
import { dailyOutcomes } from "../../daily/streaks";
import { GAMES_KEPT } from "../../game/archive/limits";
import { baselineSlot, levelTotals } from "../../game/archive/totals";
import { clicksOf, withNote } from "../../game/game";
import { standingOf } from "../../game/standing";
import { SAVED_GAME } from "../../game/stored";
import { SETTINGS, settings } from "../../platform/settings";
import { TRAINING } from "../../training/stored";
import { backupFile, readBackup, readHoldings } from "./file";
import { previewMerging } from "./preview";
import { mergeIn, replaceWith } from "./restore";

const DATE = "2026-03-01";
const BEGINNER = "classic:beginner";
const ROUND = `round:${DATE}`;
const DAILY = { board: boardNamed(DATE), origin: { kind: "daily" } };
const [START, SECOND, THIRD] = WINNING_MOVES;

async function backupWith(fill) {
  const { store, games } = await newBrowser();
  await fill(store);
  await games.tidy();
  return readBackup((await backupFile(store)).file);
}

const saving = (key, game) => (store) => store.slot(SAVED_GAME, key).write(game);

/** A device that holds `fillHere`'s data, after a merge of `fillFile`'s, and what it was told. */
async function mergeOf(fillHere, fillFile) {
  const [here, file] = [await backupWith(fillHere), await backupWith(fillFile)];
  const browser = await newBrowser();
  await replaceWith(browser.games, here);
  const preview = previewMerging(await readHoldings(browser.store), file, DATE);
  await mergeIn(browser.games, file);
  await browser.games.tidy();
  const saved = Object.fromEntries(browser.store.all(SAVED_GAME).map(([{ key }, it]) => [key, it]));
  return { ...browser, ...browser.archive.history.value, saved, preview };
}

test("a game that is further on in one of them keeps its clicks, and the help of both", async () => {
  const early = withNote(playedGame("a", [START]), "hint");
  const late = playedGame("a", [START, SECOND, THIRD]);
  for (const [here, inFile] of [
    [early, late],
    [late, early],
  ]) {
    const { saved, preview } = await mergeOf(saving(BEGINNER, here), saving(BEGINNER, inFile));
    expect(Object.keys(saved)).toEqual([BEGINNER]);
    expect([saved[BEGINNER].grid, standingOf(saved[BEGINNER])]).toEqual([late.grid, "help"]);
    expect(preview.games.further).toBe(Number(here === early));
  }
});

test("a game that ended differently keeps both endings, and the preview tells what the first costs", async () => {
  const won = playedGame("a", WINNING_MOVES, { savedAt: 2 });
  const lost = playedGame("a", [START, FATAL_MOVE], { savedAt: 1 });
  const { summaries, preview, archive } = await mergeOf(
    saving(BEGINNER, won),
    saving(BEGINNER, lost),
  );
  expect(summaries).toMatchObject([
    { copyOf: "a", status: "lost", level: "beginner", standing: "counts" },
    { id: "a", status: "won", level: "other", standing: "seen" },
  ]);
  expect(clicksOf(await archive.readGame(summaries[1]))).toEqual(won.log);
  expect(preview.games.parted).toBe(1);
  expect(preview.figures).toEqual([
    { level: "beginner", name: "streak", before: 1, after: 0 },
    { level: "beginner", name: "bestStreak", before: 1, after: 0 },
    { level: "beginner", name: "bestMs", before: 7000, after: null },
  ]);
});

test("two ways of playing one game can both be finished, and neither is practice yet", async () => {
  const { saved } = await mergeOf(
    saving(BEGINNER, playedGame("a", [START, SECOND])),
    saving(BEGINNER, playedGame("a", [START, THIRD])),
  );
  expect(Object.keys(saved)).toEqual([BEGINNER, expect.stringMatching(/^game:a-\w+$/)]);
  expect(Object.values(saved).map(standingOf)).toEqual(["counts", "counts"]);
});

test("of two games under way at one level, the file's is under Games to finish", async () => {
  const other = { layout: LAYOUT.toReversed(), grid: Array(5).fill("....."), answered: 0 };
  const { saved, preview } = await mergeOf(
    saving(BEGINNER, playedGame("own", [START])),
    saving(BEGINNER, playedGame("theirs", [START], other)),
  );
  expect(saved).toMatchObject({ [BEGINNER]: { id: "own" }, "game:theirs": { id: "theirs" } });
  expect(preview.counts).toContainEqual({ name: "saved", before: 1, after: 2 });
});

test("a game that was carried here stays, although the other device has given it up", async () => {
  const game = playedGame("a", [START, SECOND]);
  const { saved, summaries } = await mergeOf(saving(BEGINNER, game), (store) =>
    finish(store, game),
  );
  expect([saved[BEGINNER].id, summaries]).toEqual(["a", []]);
});

test("of two rounds of one date, the one finished first counts and the other is practice", async () => {
  const { summaries, store, saved, preview } = await mergeOf(
    saving(ROUND, wonGame("late", { ...DAILY, savedAt: 2 })),
    saving(ROUND, playedGame("early", [START, FATAL_MOVE], DAILY)),
  );
  expect(summaries).toMatchObject([
    { id: "early", level: "daily" },
    { id: "late", level: "other" },
  ]);
  expect(dailyOutcomes(store, summaries, DATE)).toEqual({ [DATE]: "lost" });
  expect(saved[ROUND].id).toBe("early");
  expect(preview.figures).toContainEqual({ level: "daily", name: "streak", before: 1, after: 0 });
});

test("of two unfinished rounds of one date, this device's is the round", async () => {
  const { saved } = await mergeOf(
    saving(ROUND, playedGame("own", [START], DAILY)),
    saving(ROUND, playedGame("theirs", [START, SECOND], DAILY)),
  );
  expect(saved).toMatchObject({
    [ROUND]: { id: "own", origin: { kind: "daily" } },
    "game:theirs": { origin: { kind: "retry" } },
  });
});

test.each([
  ["games and settings", true, "dark", "dark"],
  ["games and no settings of its own", true, undefined, undefined],
  ["settings and no games", false, "dark", "light"],
  ["nothing", false, undefined, "light"],
])(
  "the preview tells whose settings a device with %s will have",
  async (_, hasGames, own, kept) => {
    const choose = (store, theme) =>
      theme && store.slot(SETTINGS, "settings").write({ ...settings.peek(), theme });
    const { store, preview } = await mergeOf(
      (store) => [choose(store, own), hasGames && finish(store, wonGame("a"))],
      (store) => choose(store, "light"),
    );
    expect(store.slot(SETTINGS, "settings").read()?.theme).toBe(kept);
    expect(preview.takesSettings).toBe(kept === "light");
  },
);

test("a record that is damaged here comes back from the file, with what its review found", async () => {
  const study = { reveals: 5, avoidable: 1, thinking: {} };
  const file = await backupWith(() => fillDatabase([expertWin(0, { study })]));
  const { games, archive, store } = await newBrowser();
  await fillDatabase([expertWin(0)]);
  await putText("games", "game-0", '{"version":4,"da');
  expect(await archive.readGame(expertWin(0))).toBeNull();
  expect(previewMerging(await readHoldings(store), file, DATE).games.mended).toBe(1);
  await mergeIn(games, file);
  expect(await archive.readGame(expertWin(0))).toEqual(wonGame("game-0"));
  expect(archive.history.value.summaries[0].study).toEqual(study);
});

test("puzzles add up by device, and counts from before that merge to the larger", () => {
  const { merge } = TRAINING.progress;
  const device = (name, before, solved) => {
    const total = before + solved;
    const byDevice = { [name]: { tried: solved, solved } };
    return { single: { tried: total, solved: total, recent: [], byDevice } };
  };
  const [phone, laptop] = [device("phone", 10, 2), device("laptop", 4, 3)];
  const once = merge(phone, laptop);
  expect(once.single.solved).toBe(10 + 2 + 3);
  expect([merge(laptop, phone), merge(once, laptop), merge(phone, once)]).toEqual([
    once,
    once,
    once,
  ]);
  expect(merge(device("phone", 10, 6), once).single.solved).toBe(10 + 6 + 3);
});

test("lessons, mistakes and baselines are the same in either order", async () => {
  const mistake = (row, due) => ({
    grid: [row],
    mineCount: 1,
    cell: { x: 0, y: 0 },
    cause: "loss",
    run: 0,
    due,
  });
  const device = (lesson, mistakes, played, bestMs) => (store) => {
    store.slot(TRAINING.lessonsDone, "training:lessons").write([lesson]);
    store.slot(MISTAKES, "training:mistakes").write(mistakes);
    baselineSlot(store, "beginner").write({ played, won: 1, streak: 0, bestStreak: 1, bestMs });
  };
  const phone = device("a", [mistake("1.", DATE), mistake("2.", DATE)], 9, 5000);
  const laptop = device("b", [mistake("1.", null)], 3, 4000);
  for (const { store } of [await mergeOf(phone, laptop), await mergeOf(laptop, phone)]) {
    expect(store.slot(TRAINING.lessonsDone, "training:lessons").read()).toEqual(["a", "b"]);
    const mistakes = store.slot(MISTAKES, "training:mistakes").read();
    expect(mistakes.map(({ due }) => due)).toEqual([null, DATE]);
    expect(levelTotals(store, [], "beginner")).toMatchObject({ played: 9, bestMs: 4000 });
  }
});

test("past the limit a merge keeps every summary, and the moves of the newest", async () => {
  const half = GAMES_KEPT / 2 + 1;
  const from = (first) => () =>
    fillDatabase(
      Array.from({ length: half }, (_, at) => expertWin(first + 2 * at, { status: "lost" })),
    );
  const { summaries } = await mergeOf(from(0), from(1));
  expect(summaries).toHaveLength(2 * half);
  expect(summaries.filter(({ hasMoves }) => !hasMoves).map(({ id }) => id)).toEqual([
    "game-0",
    "game-1",
  ]);
});
