import { expect, test } from "vitest";
import { symbolAt } from "../engine/symbols";
import { cropped, frameAround, padded, turned, withObviousFlags } from "./framing";

test("a board lies in eight different ways, and its cell goes with it", () => {
  const ways = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => turned(["123", "456"], { x: 1, y: 0 }, way));
  expect(new Set(ways.map(({ grid }) => grid.join())).size).toBe(8);
  expect(ways.map(({ grid, cell }) => symbolAt(grid, cell)).join("")).toBe("22222222");
  expect(ways[1]?.grid).toEqual(["321", "654"]);
  expect(ways[6]?.grid).toEqual(["41", "52", "63"]);
});

test("only the mines of a number with no other closed cells are flagged", () => {
  expect(withObviousFlags(["0112", "01..", "01.."])).toEqual(["0112", "01FF", "01.."]);
});

test("a frame holds all that its numbers touch, and stays on the board", () => {
  const grid = Array(16).fill(".".repeat(30));
  const frame = frameAround(grid, [
    { x: 29, y: 7 },
    { x: 28, y: 8 },
  ]);
  expect(frame).toEqual({ left: 27, right: 29, top: 6, bottom: 9 });
  expect(padded(grid, frame, () => 0)).toEqual({ left: 23, right: 29, top: 6, bottom: 12 });
  expect(padded(grid, frame, () => 1)).toEqual({ left: 23, right: 29, top: 3, bottom: 9 });
});

test("a board smaller than the least frame is shown whole", () => {
  const grid = ["12...", "....."];
  expect(cropped(grid, padded(grid, frameAround(grid, [{ x: 0, y: 0 }])))).toEqual(grid);
});
