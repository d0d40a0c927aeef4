// A finished game click by click, worked out on the device, so that it can be watched offline.
import { play } from "../../engine/rules";
import { closedGrid } from "../../engine/symbols";
import { clicksOf, type FinishedGame, hasWholeLog, minesIn } from "../../game/game";
import { moveOf } from "../../game/log";
import type { Turn } from "./turns";

/** A turn without the coach's verdict. */
export type Frame = Pick<Turn, "move" | "grid" | "ms" | "thinkingMs">;

/** Empty for a game whose first clicks were not kept. */
export function framesOf(game: FinishedGame): Frame[] {
  const { board, layout } = game;
  const clicks = hasWholeLog(game) ? clicksOf(game) : [];
  let grid = closedGrid(board);
  return clicks.map((click, index) => {
    const { ms, isDead } = click;
    const frame = { move: moveOf(click), grid, ms, thinkingMs: ms - (clicks[index - 1]?.ms ?? ms) };
    if (!isDead) grid = play(minesIn(layout), grid, [click], board.rules.flags_stop_cascade).grid;
    return frame;
  });
}
