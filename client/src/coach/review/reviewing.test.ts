import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { boardNamed, fakeStorage, positionAfter, reply } from "../../../checks/world";
import { newGame } from "../../game/game";
import { games } from "../../game/games";
import { withPosition } from "../../game/referees/answers";
import { store } from "../../platform/storage/store";
import { openMistakes } from "../mistakes";
import { keepLoss, reviewOf } from "./reviewing";

const BEFORE_THE_MINE = ["00000", "00000", "11211", ".....", "....."];
const LOG = [
  { action: "open", x: 0, y: 0, ms: 0 },
  { action: "open", x: 2, y: 4, ms: 4000 },
];

const lostGame = (kind = "imported") =>
  withPosition({ ...newGame(boardNamed("c1a"), { kind }), log: LOG }, positionAfter(null, LOG));

const studyOf = async ({ id }) =>
  (await games.archive.read()).summaries.find((summary) => summary.id === id)?.study;

const storage = fakeStorage();
vi.stubGlobal("localStorage", storage);

beforeEach(() => {
  for (const name of Object.keys(storage)) storage.removeItem(name);
  store.refresh();
  const opened = [0, 1, 2].flatMap((y) => [0, 1, 2, 3, 4].map((x) => ({ x, y })));
  const moves = [
    { verdict: "proven", risk: 0, opened, bbbv: 1 },
    { verdict: "avoidable-guess", risk: 0.2, opened: [], bbbv: 1 },
  ];
  const waste = { no_effect: [], unused_flags: [], undone: [], needless: [] };
  const review = { bbbv: 8, moves, turning_point: { index: 1 }, waste, missed_chords: [] };
  vi.stubGlobal("fetch", async () => reply(200, review));
});

test("a review goes to the history, and its fatal move to My mistakes", async () => {
  const game = lostGame();
  games.keep(game);
  await reviewOf(game, new Map());
  expect(openMistakes()).toMatchObject([
    { cause: "loss", cell: { x: 2, y: 4 }, grid: BEFORE_THE_MINE },
  ]);
  const study = await vi.waitUntil(() => studyOf(game), { timeout: 10_000 });
  expect(study).toMatchObject({ reveals: 2, avoidable: 1 });
});

test("someone else's game is reviewed, and teaches nothing about this player", async () => {
  const recorded = lostGame("recording");
  games.keep(recorded);
  expect((await reviewOf(recorded, new Map())).moments).toMatchObject([{ cause: "loss" }]);
  keepLoss(recorded);
  await games.archive.update();
  expect([openMistakes(), await studyOf(recorded)]).toEqual([[], undefined]);
});

test("with no network, a loss that could have been avoided is kept all the same", () => {
  keepLoss(lostGame());
  expect(openMistakes()).toMatchObject([{ cause: "loss", grid: BEFORE_THE_MINE }]);
});

test("a loss with no certainly safe cell makes no puzzle", () => {
  const layout = ["*....", "**...", ".....", ".....", "....."];
  const log = [
    { action: "open", x: 0, y: 2, ms: 0 },
    { action: "open", x: 0, y: 1, ms: 1 },
  ];
  const grid = [".....", "X....", "2....", ".....", "....."];
  keepLoss({ ...newGame(boardNamed(""), { kind: "imported" }, layout), log, grid });
  expect(openMistakes()).toEqual([]);
});
