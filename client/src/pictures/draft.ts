// The reading of a picture, as the player has mended it so far.
import * as v from "valibot";
import { SIDES } from "../board/sides";
import type { Position } from "../coach/positions";
import { includes, symbolAt, withSymbols } from "../engine/symbols";
import type { Cell } from "../engine/types";
import { LEVELS } from "../game/levels";
import { type Reading, reading } from "../platform/api/pictures";

export const draftShape = v.object({
  ...reading.entries,
  /** The text in the field for the mines: the total if there is a usual one, or else the counter. */
  mines: v.string(),
});

export type Draft = v.InferOutput<typeof draftShape>;

export const columnsOf = ({ grid }: Reading) => grid[0]?.length ?? 0;

/** The server names none for a board that it calls cut, but the player may know better. */
export function usualTotalOf(read: Reading): number | null {
  const sides = (...lengths: number[]) => lengths.toSorted((a, b) => a - b).join();
  const own = sides(columnsOf(read), read.grid.length);
  const level = Object.values(LEVELS).find(({ width, height }) => sides(width, height) === own);
  return read.likely_mine_count ?? level?.mine_count ?? null;
}

export function draftOf(read: Reading): Draft {
  const grid = read.grid.map((row) => row.replace(/[^\dF]/g, "."));
  const cut = SIDES.filter((side) => read.cut.includes(side));
  return { ...read, grid, cut, mines: String(usualTotalOf(read) ?? "") };
}

export const flagsIn = ({ grid }: Draft) => grid.join("").replace(/[^F]/g, "").length;

/** A game's counter shows its mines less its flags, and may be below zero. */
export function totalOf(draft: Draft): number | "unknown" | "impossible" {
  if (draft.cut.length || !draft.mines) return "unknown";
  const total = Number(draft.mines) + (usualTotalOf(draft) === null ? flagsIn(draft) : 0);
  const cells = columnsOf(draft) * draft.grid.length;
  return Number.isInteger(total) && total >= 0 && total <= cells ? total : "impossible";
}

export function positionOfDraft(draft: Draft): Position {
  const total = totalOf(draft);
  return { grid: draft.grid, cut: draft.cut, mineCount: typeof total === "number" ? total : null };
}

/** A cell whose symbol the player has chosen is no longer in doubt. */
export function mended(draft: Draft, cells: Cell[], symbol: string): Draft {
  return {
    ...draft,
    grid: withSymbols(draft.grid, cells, symbol),
    doubtful: draft.doubtful.filter((cell) => !includes(cells, cell)),
  };
}

/** The cells that look like one of these in the picture, but do not hold this symbol. */
export function lookalikesOf({ grid, looks }: Draft, cells: Cell[], symbol: string): Cell[] {
  const theirLooks = new Set(cells.map(({ x, y }) => looks[y]?.[x]));
  return looks
    .flatMap((row, y) => row.flatMap((look, x) => (theirLooks.has(look) ? [{ x, y }] : [])))
    .filter((cell) => symbolAt(grid, cell) !== symbol);
}
