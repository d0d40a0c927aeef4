import { expect, test } from "vitest";
import { cellsWith } from "./framing";
import { longPatternOf } from "./longPattern";
import type { Puzzle } from "./stored";

/** In `answer`, `o` is a safe cell, and `a` and `b` are the 1 and the 2 that the proof names. */
function patternIn(theme: string, grid: string[], answer: string[]) {
  const clues = [...cellsWith(answer, "b"), ...cellsWith(answer, "a")];
  const puzzle = { theme, grid, safe: cellsWith(answer, "o"), steps: [{ clues }] };
  return longPatternOf(puzzle as Puzzle);
}

test("a pattern is found whole, from either end, with only its own safe cells", () => {
  const grid = ["11122111", "........"];
  for (const proof of ["..ab....", "....ba.."]) {
    const found = patternIn("1-2-2-1", grid, [proof, "ooo..ooo"]);
    const columns = (part: "numbers" | "safe" | "mines") => found?.[part].map(({ x }) => x).sort();
    expect(columns("numbers")).toEqual([2, 3, 4, 5]);
    expect(columns("mines")).toEqual([3, 4]);
    expect(columns("safe")).toEqual([1, 2, 5, 6]);
  }
});

test("there is none where a cell is in doubt, or for a short pattern", () => {
  expect(patternIn("1-2-1", [".121.", "....."], ["oab.o", "o...o"])).toBeNull();
  expect(patternIn("1-2-1", [".121.", "....."], ["oab.o", "o.o.o"])).not.toBeNull();
  expect(patternIn("1-2", [".121.", "....."], ["oab.o", "o.o.o"])).toBeNull();
});
