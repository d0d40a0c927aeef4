import type { Board, Cell, Move } from "../platform/api/types";
import type { Game } from "../platform/storage/schemas";
import { movesOf, newGame } from "./game";

export interface TimedMove extends Move {
  /** The game's clock, which starts at the first opening. */
  ms: number;
}

/** A finished game, whoever refereed it and wherever it was kept. */
export interface GameRecord {
  id: string;
  /** Its `id` is empty if the server has not been told of it. */
  board: Board;
  /** Null if there were too many to keep. */
  moves: TimedMove[] | null;
  clicks: number;
  status: "won" | "lost";
  ms: number;
  /** The last grid, with every number that was seen. */
  grid: string[];
  mines: Cell[];
  bbbv: number;
}

/** Null until the game has ended. */
export function recordOf(game: Game): GameRecord | null {
  const { id, board, log, forgotten, status, elapsed, grid, result } = game;
  if (!result || status === "playing") return null;
  const moves = movesOf(log).map((move, at) => ({ ...move, ms: log[at]?.[3] ?? 0 }));
  const clicks = forgotten + log.length;
  const kept = moves.length === clicks ? moves : null;
  return { id, board, moves: kept, clicks, status, ms: elapsed, grid, ...result };
}

/** A record as a game that the table can show. It counts for nothing. */
export function gameOf({ id, board, moves, clicks, status, ms, grid, mines, bbbv }: GameRecord) {
  const log: Game["log"] = moves?.map(({ action, x, y, ms }) => [action, x, y, ms]) ?? [];
  return newGame(board, {
    id,
    referee: board.id ? "server" : "device",
    mines: board.id ? null : mines,
    log,
    confirmed: log.length,
    forgotten: clicks - log.length,
    grid,
    status,
    opened: grid.join("").replace(/\D/g, "").length,
    result: { mines, bbbv },
    elapsed: ms,
    practice: true,
  });
}
