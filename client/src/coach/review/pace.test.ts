import { expect, test } from "vitest";
import type { Summary } from "../../game/archive/summary";
import { type FinishedGame, newGame } from "../../game/game";
import { classicBoard } from "../../game/levels";
import { parseLog } from "../../game/log";
import { bestBeside, moveAt, paceCurveOf } from "./pace";

const SIZE = { width: 5, height: 5, mine_count: 3 };
const LAYOUT = [".....", ".....", ".....", ".*.*.", "..*.."];
const GAME = {
  ...newGame(classicBoard(SIZE), { kind: "classic", level: "custom" }, LAYOUT),
  log: parseLog("o0,0,0 f1,3,500 hint,600 O0,0,700 c0,2,900 o2,3,5000"),
} as FinishedGame;

test("only a click that clears some 3BV lifts the curve", () => {
  expect(
    paceCurveOf(GAME)
      .map(({ ms, bbbv }) => `${ms}:${bbbv}`)
      .join(" "),
  ).toBe("0:1 500:1 700:1 900:2 5000:3");
});

test("a time in a pause leads to the move that ended it", () => {
  const times = [-5, 0, 400, 901, 5000, 9000];
  expect(times.map((ms) => moveAt(paceCurveOf(GAME), ms))).toEqual([0, 0, 1, 4, 4, 4]);
});

test("the game beside it is the best fair win of that size, other than itself", () => {
  const win = (id: string, ms: number, differences = {}) =>
    ({
      id,
      ms,
      ...SIZE,
      level: "custom",
      status: "won",
      standing: "counts",
      ...differences,
    }) as Summary;
  const others = [
    win("helped", 1, { standing: "help" }),
    win("lost", 1, { status: "lost" }),
    win("link", 1, { level: "other" }),
    win("daily", 1, { level: "daily" }),
    win("easier", 1, { mine_count: 2 }),
    win("slow", 30),
    win("best", 20),
  ];
  const beside = (ms: number) => bestBeside(GAME, [...others, win(GAME.id, ms)]);
  expect(beside(25)).toMatchObject({ summary: { id: "best" }, isNextBest: false });
  expect(beside(10)).toMatchObject({ summary: { id: "best" }, isNextBest: true });
});
