// Turns a position from a game, and shows the part of it that matters.

import { around, isOpen, symbolAt } from "../engine/symbols";
import type { Cell } from "../platform/api/types";

const LEAST_SIDE = 7;

/** The first and last column and row that are shown. */
export interface Frame {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function cellsWith(grid: string[], symbols: string): Cell[] {
  return grid.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y }] : [])),
  );
}

export function wholeOf(grid: string[]): Frame {
  return { left: 0, top: 0, right: (grid[0]?.length ?? 0) - 1, bottom: grid.length - 1 };
}

export const cornersOf = ({ left, top, right, bottom }: Frame): Cell[] => [
  { x: left, y: top },
  { x: right, y: bottom },
];

/** One of the eight ways to lay a board down. The bits of `way` mirror x, mirror y and swap them. */
export function turned(grid: string[], cell: Cell, way: number): { grid: string[]; cell: Cell } {
  const { right, bottom } = wholeOf(grid);
  const move = ({ x, y }: Cell) => {
    const [across, down] = [way & 1 ? right - x : x, way & 2 ? bottom - y : y];
    return way & 4 ? { x: down, y: across } : { x: across, y: down };
  };
  const rows: string[][] = [];
  for (const from of cellsWith(grid, "012345678.F")) {
    const { x, y } = move(from);
    rows[y] ??= [];
    rows[y][x] = symbolAt(grid, from);
  }
  return { grid: rows.map((row) => row.join("")), cell: move(cell) };
}

/** Flags the mines of each number that has no other closed cells. */
export function withObviousFlags(grid: string[]): string[] {
  const rows = grid.map((row) => [...row]);
  for (const number of cellsWith(grid, "12345678")) {
    const closed = around(number).filter((cell) => !isOpen(symbolAt(grid, cell) || "0"));
    if (closed.length !== Number(symbolAt(grid, number))) continue;
    for (const { x, y } of closed) rows[y]?.splice(x, 1, "F");
  }
  return rows.map((row) => row.join(""));
}

/** The least frame that holds these cells, all that they touch, and `base`. */
export function frameAround(grid: string[], cells: Cell[], base?: Frame): Frame {
  const shown = cells.flatMap(around).filter((cell) => symbolAt(grid, cell));
  if (base) shown.push(...cornersOf(base));
  const [xs, ys] = [shown.map(({ x }) => x), shown.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  return { left, right, top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Widens a small frame, by chance to either side, so that the answer is not always in the middle. */
export function padded(grid: string[], frame: Frame, random = Math.random): Frame {
  const pad = (from: number, to: number, last: number): [number, number] => {
    const reach = Math.min(last, Math.max(to - from, LEAST_SIDE - 1));
    const start = from - Math.round(random() * (reach - (to - from)));
    const first = Math.max(0, Math.min(start, last - reach));
    return [first, first + reach];
  };
  const whole = wholeOf(grid);
  const [left, right] = pad(frame.left, frame.right, whole.right);
  const [top, bottom] = pad(frame.top, frame.bottom, whole.bottom);
  return { left, top, right, bottom };
}

export const cropped = (grid: string[], { left, top, right, bottom }: Frame) =>
  grid.slice(top, bottom + 1).map((row) => row.slice(left, right + 1));
