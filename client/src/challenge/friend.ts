// All that can be worked out about the friend who sent a challenge.
import { useMemo } from "preact/hooks";
import { play } from "../engine/rules";
import {
  type FinishedGame,
  type Game,
  isOver,
  minesIn,
  newGame,
  rivalOf,
  statusOf,
} from "../game/game";
import { parseLog } from "../game/log";
import { nextMoves } from "../game/referees/answers";
import { type Pace, paceOf } from "./pace";

export interface Friend {
  ms: number;
  /** "practice" is a win whose time does not count. Only "time" is one to beat. */
  result: "time" | "practice" | "loss";
  /** Null, and the pace empty, if their clicks were not sent. */
  game: FinishedGame | null;
  pace: Pace;
}

export { rivalOf };

function replayed({ board, layout }: Game, text?: string): FinishedGame | null {
  if (!layout || !text) return null;
  const begun = { ...newGame(board, { kind: "recording" }, layout), log: parseLog(text) };
  const flagsStop = board.rules.flags_stop_cascade;
  const { grid } = play(minesIn(layout), begun.grid, nextMoves(begun), flagsStop);
  const played = { ...begun, grid, answered: begun.log.length };
  return isOver(played) ? played : null;
}

export function friendOf(own: Game): Friend | null {
  const rival = rivalOf(own);
  if (!rival) return null;
  const game = replayed(own, rival.log);
  const win = rival.isPractice ? "practice" : "time";
  const result = game && statusOf(game) === "lost" ? "loss" : win;
  return { ms: rival.ms, result, game, pace: game ? paceOf(game) : [] };
}

/** Worked out once, although the game is a new object after each move. */
export const useFriend = (game: Game) =>
  useMemo(() => friendOf(game), [JSON.stringify(rivalOf(game))]);
