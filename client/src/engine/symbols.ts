// Grids in the API's notation: one string a row.
import type { Cell, Size } from "./types";

const OFFSETS = [-1, 0, 1];

export const isOpen = (symbol: string) => /\d/.test(symbol);
export const isUnflagged = (symbol: string) => symbol === "." || symbol === "?";

export const closedGrid = ({ width, height }: Omit<Size, "mine_count">): string[] =>
  Array(height).fill(".".repeat(width));

/** Empty beyond the edge. */
export const symbolAt = (grid: string[], { x, y }: Cell) => grid[y]?.[x] ?? "";

export function withSymbol(grid: string[], { x, y }: Cell, symbol: string): string[] {
  return grid.map((row, at) => (at === y ? row.slice(0, x) + symbol + row.slice(x + 1) : row));
}

/** The cell and its eight neighbours, some of which may be beyond the edge. */
export function around({ x, y }: Cell): Cell[] {
  return OFFSETS.flatMap((dy) => OFFSETS.map((dx) => ({ x: x + dx, y: y + dy })));
}

export const sameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;

/** What the counter shows. W is a flag that a lost game has shown to be wrong. */
export function minesLeft(grid: string[], mineCount: number): number {
  return mineCount - grid.join("").replace(/[^FW]/g, "").length;
}

export const includes = (cells: Cell[], cell: Cell) => cells.some((each) => sameCell(each, cell));

export const distance = (a: Cell, b: Cell) => Math.hypot(a.x - b.x, a.y - b.y);

export const nearestFirst = (cells: Cell[], to: Cell) =>
  cells.toSorted((a, b) => distance(a, to) - distance(b, to));

export const nearest = (cells: Cell[], to?: Cell | null) =>
  (to ? nearestFirst(cells, to) : cells)[0];

export const flagsAround = (grid: string[], cell: Cell) =>
  around(cell).filter((near) => symbolAt(grid, near) === "F");

export const withSymbols = (grid: string[], cells: Cell[], symbol: string) =>
  cells.reduce((marked, cell) => withSymbol(marked, cell, symbol), grid);
