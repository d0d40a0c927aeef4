// New games on the board of an old one.
import { play } from "../engine/rules";
import { bestStart } from "../engine/start";
import { closedGrid } from "../engine/symbols";
import {
  clockOf,
  type FinishedGame,
  type Game,
  hasAllClicks,
  hasNote,
  hasShownCells,
  hasWholeLog,
  isOver,
  levelOf,
  minesIn,
  newGame,
  type Origin,
  rivalOf,
  statusOf,
  withNote,
} from "./game";
import { isClick, isHelperPress, isReveal } from "./log";

/** Another try is listed at its game's level, and is against the same friend. */
function originAfter(game: Game): Origin {
  const [level, rival] = [levelOf(game), rivalOf(game)];
  return { kind: "retry", ...(level && { level }), ...(rival && { rival }) };
}

/** A recording that was lost on its first click has no start, but another try should have one. */
function boardAfter({ board, layout }: Game): Game["board"] {
  return board.start || !layout ? board : { ...board, start: bestStart(minesIn(layout)) };
}

/** The same board from the start. Until a cell has been opened, that is still the first try. */
export function retryOf(game: Game): Game {
  const { board, layout } = game;
  if (hasShownCells(game)) {
    return withNote(newGame(boardAfter(game), originAfter(game), layout), "seen");
  }
  const fresh = newGame(board, game.origin, layout);
  return hasNote(game, "seen") ? withNote(fresh, "seen") : fresh;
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
  const { board, layout } = lost;
  const log = lost.log.slice(0, lost.log.findLastIndex(isReveal));
  const moves = log.filter(isClick).filter(({ isDead }) => !isDead);
  const { grid } = play(minesIn(layout), closedGrid(board), moves, board.rules.flags_stop_cascade);
  const game: Game = {
    ...newGame(boardAfter(lost), originAfter(lost), layout),
    log,
    answered: log.length,
    grid,
  };
  if (!hasAllClicks(lost)) game.unknown = { deadClicks: true };
  return withNote(game, "go-on", clockOf(lost));
}
