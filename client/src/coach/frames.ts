import type { Review } from "../api/types";
import { MARK_SYMBOLS, symbolAt, withSymbol } from "../play/game";
import type { Game } from "../storage/schemas";

/** The grid before each move of a finished game. The numbers come from its last grid. */
export function framesOf(game: Game, review: Review): string[][] {
  let grid = game.grid.map((row) => ".".repeat(row.length));
  return review.moves.map(({ verdict, opened }, index) => {
    const before = grid;
    const [action = "open", x = 0, y = 0] = game.log[index] ?? [];
    if (verdict === "mark") grid = withSymbol(grid, { x, y }, MARK_SYMBOLS[action] ?? ".");
    for (const cell of opened) grid = withSymbol(grid, cell, symbolAt(game.grid, cell));
    return before;
  });
}
