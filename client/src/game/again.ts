// New games on the board of an old one.
import { play } from "../engine/rules";
import { closedGrid } from "../engine/symbols";
import {
  clockOf,
  type FinishedGame,
  type Game,
  hasNote,
  hasShownCells,
  hasWholeLog,
  isOver,
  minesIn,
  newGame,
  statusOf,
  withNote,
} from "./game";
import { isClick, isHelperPress, isReveal } from "./log";

/** The same board from the start. */
export function retryOf(game: Game): Game {
  const retry = newGame(game.board, game.origin, game.layout);
  return hasShownCells(game) || hasNote(game, "seen") ? withNote(retry, "seen") : retry;
}

/** A daily round that the server refused, begun again. Its helpers stay spent. */
export function afresh(round: Game): Game {
  const spent = round.log.slice(0, round.answered).filter(isHelperPress);
  const log = spent.map(({ action }) => ({ action, ms: 0 }));
  return { ...newGame(round.board, round.origin), log, answered: log.length };
}

export const canGoOn = (game: Game): game is FinishedGame =>
  isOver(game) && statusOf(game) === "lost" && game.board.kind === "classic" && hasWholeLog(game);

/** A lost game as it was before the mine. */
export function goneOn(lost: FinishedGame): Game {
  const { board, origin, layout, upgraded } = lost;
  const log = lost.log.slice(0, lost.log.findLastIndex(isReveal));
  const moves = log.filter(isClick).filter(({ isDead }) => !isDead);
  const { grid } = play(minesIn(layout), closedGrid(board), moves, board.rules.flags_stop_cascade);
  const game = { ...newGame(board, origin, layout), log, answered: log.length, grid };
  if (upgraded) game.upgraded = { forgotten: 0, isInOldTotals: false };
  return withNote(game, "go-on", clockOf(lost));
}
