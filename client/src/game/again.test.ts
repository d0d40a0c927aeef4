import { expect, test } from "vitest";
import { canGoOn, goneOn, retryOf } from "./again";
import { type Game, newGame } from "./game";
import { classicBoard } from "./levels";

test("another try at a recording that was lost on its first click starts in an opening", () => {
  const layout = ["*....", ".....", ".....", ".....", "....*"];
  const board = classicBoard({ width: 5, height: 5, mine_count: 2 });
  const lost: Game = {
    ...newGame(board, { kind: "recording" }, layout),
    grid: ["X....", ".....", ".....", ".....", "....."],
    log: [{ action: "open", x: 0, y: 0, ms: 0 }],
    answered: 1,
  };
  expect(lost.board.start).toBeNull();
  expect(retryOf(lost).board.start).toEqual({ x: 2, y: 0 });
  expect(canGoOn(lost) && goneOn(lost).board.start).toEqual({ x: 2, y: 0 });
});
