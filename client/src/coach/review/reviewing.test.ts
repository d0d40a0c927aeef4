import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { boardNamed, fakeStorage, positionAfter, reply } from "../../../checks/world";
import { readHistory } from "../../game/archive/archive";
import { movesOf, newGame } from "../../game/game";
import { goneOn } from "../../game/goOn";
import { type GameRecord, recordOf } from "../../game/record";
import { withPosition } from "../../game/referees/answers";
import { KINDS } from "../../platform/storage/kinds";
import type { Game } from "../../platform/storage/schemas";
import { store } from "../../platform/storage/store";
import { openMistakes } from "../mistakes";
import { keepUnreviewedLoss, reviewOf } from "./reviewing";

const BEFORE_THE_MINE = ["00000", "00000", "11211", ".....", "....."];
const LOG: Game["log"] = [
  ["open", 0, 0, 0],
  ["open", 2, 4, 4000],
];

const lostGame = () =>
  withPosition(
    newGame(boardNamed("c1a"), { log: LOG, elapsed: 4000 }),
    positionAfter(null, movesOf(LOG)),
  );

function keep(game: Game): Game {
  store.slot(KINDS.game, "link:c1a").write(game);
  return game;
}

const review = (game: Game) => reviewOf(recordOf(game) as GameRecord);
const studyOf = async ({ id }: Game) =>
  (await readHistory(store)).results.find((result) => result.id === id)?.study;

const storage = fakeStorage();
vi.stubGlobal("localStorage", storage);

beforeEach(() => {
  for (const name of Object.keys(storage)) storage.removeItem(name);
  store.refresh();
  const opened = [0, 1, 2].flatMap((y) => [0, 1, 2, 3, 4].map((x) => ({ x, y })));
  const moves = [
    { verdict: "proven", risk: 0, opened },
    { verdict: "avoidable-guess", risk: 0.2, opened: [] },
  ];
  vi.stubGlobal("fetch", async () => reply(200, { moves, turning_point: { index: 1 } }));
});

test("a review goes to the history, and its fatal move to My mistakes", async () => {
  const game = keep(lostGame());
  await review(game);
  await vi.waitUntil(() => openMistakes().length);
  expect(openMistakes()).toMatchObject([
    { cause: "loss", cell: { x: 2, y: 4 }, grid: BEFORE_THE_MINE },
  ]);
  expect(await studyOf(game)).toMatchObject({ reveals: 2, avoidable: 1 });
});

test("someone else's game is reviewed, and teaches nothing about this player", async () => {
  const recorded = lostGame();
  expect((await review(recorded)).moments).toMatchObject([{ cause: "loss" }]);
  keepUnreviewedLoss(recorded);
  // The database takes requests in order, so once a later review is noted this one has been too.
  const own = keep({ ...lostGame(), log: LOG.with(1, ["open", 1, 3, 4000]) });
  await review(own);
  await vi.waitUntil(() => studyOf(own));
  expect(openMistakes()).toMatchObject([{ cell: { x: 1, y: 3 } }]);
  expect(await studyOf(recorded)).toBeUndefined();
});

test("with no network, a loss that could have been avoided is kept all the same", () => {
  keepUnreviewedLoss(keep(lostGame()));
  expect(openMistakes()).toMatchObject([{ cause: "loss", grid: BEFORE_THE_MINE }]);
});

test("a lost game goes on from before the mine, as practice with its clock", () => {
  expect(goneOn(lostGame())).toMatchObject({
    grid: BEFORE_THE_MINE,
    status: "playing",
    log: LOG.slice(0, 1),
    elapsed: 4000,
    practice: true,
  });
});
