// The grid as the player sees it. Beyond the API's symbols: P is a press that waits for the server,
// * a mine shown after a loss, and W a flag that turned out wrong.
import type { Cell } from "../api/types";
import type { Game } from "../storage/schemas";
import { MARK_SYMBOLS, queueOf, symbolAt, withSymbol } from "./game";

const OFFSETS = [-1, 0, 1];

export const isOpen = (symbol: string) => /\d/.test(symbol);
export const isUnflagged = (symbol: string) => symbol === "." || symbol === "?";

export function around({ x, y }: Cell): Cell[] {
  return OFFSETS.flatMap((dy) => OFFSETS.map((dx) => ({ x: x + dx, y: y + dy })));
}

function withQueue(game: Game): string[] {
  let grid = game.grid;
  for (const [action, x, y] of queueOf(game)) {
    const cell = { x, y };
    const mark = MARK_SYMBOLS[action];
    if (mark && ".F?".includes(symbolAt(grid, cell))) grid = withSymbol(grid, cell, mark);
    for (const pressed of action === "open" ? [cell] : action === "chord" ? around(cell) : []) {
      if (isUnflagged(symbolAt(grid, pressed))) grid = withSymbol(grid, pressed, "P");
    }
  }
  return grid;
}

export function shownGrid(game: Game): string[] {
  if (!game.result) return withQueue(game);
  let grid = game.grid.map((row) => row.replaceAll("F", "W"));
  for (const mine of game.result.mines) {
    const symbol = symbolAt(grid, mine);
    if (symbol === "X") continue;
    grid = withSymbol(grid, mine, symbol === "W" || game.status === "won" ? "F" : "*");
  }
  return grid;
}

export function minesLeft(grid: string[], mineCount: number): number {
  return mineCount - grid.join("").replace(/[^FW]/g, "").length;
}
