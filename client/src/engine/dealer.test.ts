// tests/engine/test_dealing.py holds this dealer to the same promises as the server's.
import { expect, test } from "vitest";
import { deal } from "./dealer";
import { play } from "./rules";
import { closedGrid } from "./symbols";

const corner = { x: 0, y: 0 };

function opening(size, mines) {
  return play({ ...size, mines }, closedGrid(size), [{ action: "open", ...corner }]).grid[0][0];
}

test("with No guessing off a board has an opening and no grade", () => {
  const size = { width: 30, height: 16, mine_count: 99 };
  const { mines, grade } = deal({ size, start: corner, noGuess: false, grade: "hard" });
  expect([new Set(mines.map(JSON.stringify)).size, grade]).toEqual([99, null]);
  expect(opening(size, mines)).toBe("0");
});

test("with No guessing off the first click leaves a game to play", () => {
  const size = { width: 5, height: 5, mine_count: 1 };
  for (let round = 0; round < 50; round++) {
    const { mines } = deal({ size, start: corner, noGuess: false });
    const { status } = play({ ...size, mines }, closedGrid(size), [{ action: "open", ...corner }]);
    expect(status).toBe("playing");
  }
});

test("a board that cannot be repaired within the limit says so", () => {
  const size = { width: 50, height: 30, mine_count: 1000 };
  // Always making the same choice, the repairs go round in a circle.
  const { mines, grade } = deal({ size, start: corner, noGuess: true }, () => 0.5);
  expect([mines.length, grade]).toEqual([1000, null]);
  expect(opening(size, mines)).toBe("0");
});

test("impossible deals are refused", () => {
  const size = { width: 5, height: 5, mine_count: 17 };
  expect(() => deal({ size, start: corner, noGuess: true })).toThrow("1 to 16 mines");
  expect(() => deal({ size, start: { x: 5, y: 0 }, noGuess: true })).toThrow("off the 5×5 board");
});
