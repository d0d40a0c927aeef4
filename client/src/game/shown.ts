// The grid as the player sees it. Beyond the API's symbols: P is a press that waits for the server,
// * a mine shown after a loss, and W a flag that turned out wrong.
import { around, isUnflagged, symbolAt, withSymbol } from "../engine/symbols";
import { type Game, isOver, minesIn, queueOf, statusOf } from "./game";
import { isClick, MARK_SYMBOLS } from "./log";

function withQueue(game: Game): string[] {
  let grid = game.grid;
  for (const { action, ...cell } of queueOf(game).filter(isClick)) {
    const mark = MARK_SYMBOLS[action];
    if (mark && ".F?".includes(symbolAt(grid, cell))) grid = withSymbol(grid, cell, mark);
    for (const pressed of action === "open" ? [cell] : action === "chord" ? around(cell) : []) {
      if (isUnflagged(symbolAt(grid, pressed))) grid = withSymbol(grid, pressed, "P");
    }
  }
  return grid;
}

export function shownGrid(game: Game): string[] {
  if (!isOver(game)) return withQueue(game);
  let grid = game.grid.map((row) => row.replaceAll("F", "W"));
  for (const mine of minesIn(game.layout).mines) {
    const symbol = symbolAt(grid, mine);
    if (symbol === "X") continue;
    grid = withSymbol(grid, mine, symbol === "W" || statusOf(game) === "won" ? "F" : "*");
  }
  return grid;
}
