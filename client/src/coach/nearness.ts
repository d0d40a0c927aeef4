import { around, symbolAt } from "../engine/symbols";
import type { Cell } from "../platform/api/types";

export const distance = (a: Cell, b: Cell) => Math.hypot(a.x - b.x, a.y - b.y);

export const nearestFirst = (cells: Cell[], to: Cell) =>
  cells.toSorted((a, b) => distance(a, to) - distance(b, to));

export const nearest = (cells: Cell[], to?: Cell | null) =>
  (to ? nearestFirst(cells, to) : cells)[0];

export const flagsAround = (grid: string[], cell: Cell) =>
  around(cell).filter((near) => symbolAt(grid, near) === "F");
