// A game in the shapes that the history keeps, and back.
import type { Move } from "../platform/api/types";
import type { Game, Level } from "../platform/storage/schemas";
import type { Replay, Result } from "./archive/historyKinds";
import { isFairlyTimed } from "./game";
import type { GameRecord } from "./record";

const LETTERS = { open: "o", chord: "c", flag: "f", question: "q", clear: "x" };
const ACTIONS = Object.fromEntries(Object.entries(LETTERS).map(([action, its]) => [its, action]));

/** `key` is where the game was played, such as `classic:expert`. */
export function resultOf(key: string, game: Game, hasMoves: boolean): Result {
  const [shelf, name] = key.split(":");
  const { id, board, status, helpersUsed } = game;
  return {
    id,
    at: game.savedAt || Date.now(),
    level: shelf === "classic" ? (name as Level) : shelf === "round" ? "daily" : "link",
    date: board.kind === "daily" ? board.id : null,
    width: board.width,
    height: board.height,
    mine_count: board.mine_count,
    noGuess: board.no_guess,
    grade: board.grade,
    status: status === "playing" ? "abandoned" : status,
    ms: game.elapsed,
    bbbv: game.result?.bbbv ?? null,
    clicks: game.forgotten + game.log.length,
    ranked: isFairlyTimed(game) && !Object.values(helpersUsed).some(Boolean),
    hasMoves,
    study: null,
  };
}

export function replayOf({ board, grid, mines, moves }: GameRecord): Replay | null {
  if (!moves) return null;
  const mined = new Set(mines.map(({ x, y }) => `${x},${y}`));
  return {
    board,
    grid,
    layout: grid.map((row, y) => row.replace(/./g, (_, x) => (mined.has(`${x},${y}`) ? "*" : "."))),
    moves: moves.map(({ action, x, y, ms }) => `${LETTERS[action]}${x},${y},${ms}`).join(" "),
  };
}

export function recordFrom(result: Result, { board, grid, layout, moves }: Replay): GameRecord {
  const timed = [...moves.matchAll(/(\w)(\d+),(\d+),(\d+)/g)].map(([, letter = "", x, y, ms]) => ({
    action: ACTIONS[letter] as Move["action"],
    x: Number(x),
    y: Number(y),
    ms: Number(ms),
  }));
  return {
    id: result.id,
    board,
    moves: timed,
    clicks: timed.length,
    status: result.status === "won" ? "won" : "lost",
    ms: result.ms,
    grid,
    mines: layout.flatMap((row, y) => [...row.matchAll(/\*/g)].map(({ index: x }) => ({ x, y }))),
    bbbv: result.bbbv ?? 0,
  };
}
