// A proof of a 1-2-1 or 1-2-2-1 goes two numbers at a time, but a player learns to see it whole.

import { around, includes, symbolAt } from "../engine/symbols";
import type { Cell } from "../platform/api/types";
import type { Puzzle } from "./stored";

export interface LongPattern {
  numbers: Cell[];
  safe: Cell[];
  mines: Cell[];
}

/** Null for other themes, and where the pattern leaves one of its closed cells in doubt. */
export function longPatternOf({ theme, grid, safe, steps }: Puzzle): LongPattern | null {
  const [two, one] = steps.at(-1)?.clues ?? [];
  if (!theme.startsWith("1-2-") || !one || !two) return null;
  const numbers = theme.split("-").map((_, place) => ({
    x: one.x + place * (two.x - one.x),
    y: one.y + place * (two.y - one.y),
  }));
  const closed = numbers
    .flatMap(around)
    .filter((cell, at, all) => symbolAt(grid, cell) === "." && !includes(all.slice(0, at), cell));
  // A 2 is among the numbers, so if only two cells are not safe, they are its mines.
  const mines = closed.filter((cell) => !includes(safe, cell));
  if (mines.length !== 2) return null;
  return { numbers, mines, safe: closed.filter((cell) => includes(safe, cell)) };
}
