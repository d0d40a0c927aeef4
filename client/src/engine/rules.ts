/** The rules. The server's are the reference, and shared vectors hold the two together. */
import { at, type Counts, type Field, fieldOf } from "./field";
import { closedGrid, isOpen, isUnflagged } from "./symbols";
import type { Cell, Layout, Move } from "./types";

export type Played = {
  grid: string[];
  status: "playing" | "won" | "lost";
  /** All the open cells of `grid`. */
  opened: number;
  /** How many of the moves were taken before the game ended. */
  applied: number;
};

/** What lies under each cell: its number, or MINE. */
type Ground = { field: Field; under: Counts };

const MINE = -1;
const MARKS = { flag: "F", question: "?", clear: "." };
const grounds = new WeakMap<Cell[], Ground>();

const isCovered = (symbol?: string) => symbol === "." || symbol === "?" || symbol === "F";

function groundOf({ width, height, mines }: Layout): Ground {
  const known = grounds.get(mines);
  if (known?.field.width === width && known.field.height === height) return known;
  const field = fieldOf(width, height);
  const under = new Int8Array(field.span);
  const cells = mines.map((mine) => field.index(mine));
  for (const cell of cells.flatMap((mine) => field.neighbours(mine))) {
    under[cell] = at(under, cell) + 1;
  }
  for (const cell of cells) under[cell] = MINE;
  grounds.set(mines, { field, under });
  return { field, under };
}

/** The cells that an open or a chord uncovers itself, before any cascade. */
function targets(field: Field, symbols: string[], action: "open" | "chord", cell: number) {
  const canOpen = (each: number) => isUnflagged(symbols[each] ?? "");
  if (action === "open") return [cell].filter(canOpen);
  const around = field.neighbours(cell);
  const flags = around.filter((each) => symbols[each] === "F").length;
  return symbols[cell] === String(flags) ? around.filter(canOpen) : [];
}

/** Uncovers the cells and all that their 0s reach. Returns how many were safe. */
function uncover({ field, under }: Ground, symbols: string[], cells: number[], flagsStop = false) {
  const waiting = [...cells];
  let opened = 0;
  for (const cell of waiting) {
    if (!isCovered(symbols[cell]) || (flagsStop && symbols[cell] === "F")) continue;
    const number = at(under, cell);
    symbols[cell] = number === MINE ? "X" : String(number);
    if (number !== MINE) opened++;
    if (number === 0) for (const step of field.around) waiting.push(cell + step);
  }
  return opened;
}

/**
 * Plays moves in order until the game ends. One that is off the board refuses them all.
 * `flagsStop` is the daily's rule, that a cascade does not open a flag.
 */
export function play(layout: Layout, grid: string[], moves: Move[], flagsStop = false): Played {
  const ground = groundOf(layout);
  const { field } = ground;
  const symbols = field.read(grid);
  const placed = moves.map((move) => ({ action: move.action, cell: field.index(move) }));
  const safeCount = field.cells.length - layout.mines.length;
  let opened = symbols.filter(isOpen).length;
  let lost = symbols.includes("X");
  let applied = 0;
  for (const { action, cell } of placed) {
    if (lost || opened === safeCount) break;
    applied++;
    if (action === "open" || action === "chord") {
      const cells = targets(field, symbols, action, cell);
      opened += uncover(ground, symbols, cells, flagsStop);
      lost = cells.some((each) => symbols[each] === "X");
    } else if (isCovered(symbols[cell])) symbols[cell] = MARKS[action];
  }
  const status = lost ? "lost" : opened === safeCount ? "won" : "playing";
  return { grid: field.write(symbols), status, opened, applied };
}

/** The left clicks that `grid` still needs: one for each opening, and each safe cell left over. */
export function bbbvLeft(layout: Layout, grid: string[]): number {
  const ground = groundOf(layout);
  const { field, under } = ground;
  const symbols = field.read(grid);
  const openings = field.cells.filter((cell) => !under[cell] && uncover(ground, symbols, [cell]));
  const isLeft = (cell: number) => under[cell] !== MINE && isCovered(symbols[cell]);
  return openings.length + field.cells.filter(isLeft).length;
}

/** The fewest left clicks that clear the board. */
export const bbbv = (layout: Layout) => bbbvLeft(layout, closedGrid(layout));
