// How much of a board's 3BV a game had cleared at each moment, and the game to compare it with.
import { bbbvLeft, play } from "../../engine/rules";
import { closedGrid } from "../../engine/symbols";
import { bestOf } from "../../game/archive/bests";
import type { Summary } from "../../game/archive/summary";
import { bbbvOf, clicksOf, type FinishedGame, minesIn } from "../../game/game";

/** After a click: the game's clock, and the 3BV cleared. */
export interface PacePoint {
  ms: number;
  bbbv: number;
}

/** Worked out on the device, for a game that has no review at hand. */
export function paceCurveOf(game: FinishedGame): PacePoint[] {
  const [mines, total] = [minesIn(game.layout), bbbvOf(game)];
  let grid = closedGrid(game.board);
  return clicksOf(game).map((click) => {
    grid = play(mines, grid, [click], game.board.rules.flags_stop_cascade).grid;
    return { ms: click.ms, bbbv: total - bbbvLeft(mines, grid) };
  });
}

/** The player's best other game on such a board, and whether `game` itself is better still. */
export function bestBeside({ id, board }: FinishedGame, history: Summary[]) {
  const isAlike = ({ level, width, height, mine_count }: Summary) =>
    level !== "other" &&
    (level === "daily") === (board.kind === "daily") &&
    [width, height, mine_count].join() === [board.width, board.height, board.mine_count].join();
  const [first, second] = bestOf(history.filter(isAlike));
  const isNextBest = first?.id === id;
  return { summary: isNextBest ? second : first, isNextBest };
}

/** The move that was being thought about at this time. */
export const moveAt = (curve: PacePoint[], ms: number) =>
  curve.slice(0, -1).findLastIndex((point) => point.ms < ms) + 1;
