// A saved game and its pure changes. The rules live on the server.
import type { Board, Cell, Help, Helper, Move, Position } from "../api/types";
import type { Entry, Game } from "../storage/schemas";

/** The most that the server takes in one request, and so the longest game it can review. */
export const MAX_MOVES = 5000;

export function newGame(board: Board, seenBefore = false): Game {
  return {
    // crypto.randomUUID is missing over plain HTTP.
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    board,
    log: [],
    confirmed: 0,
    forgotten: 0,
    grid: Array(board.height).fill(".".repeat(board.width)),
    status: "playing",
    opened: 0,
    result: null,
    elapsed: 0,
    helpersUsed: { "reveal-safe": 0, "flag-mine": 0 },
    assisted: false,
    seenBefore,
    tooDense: false,
    savedAt: 0,
  };
}

export const isHelper = (action: Entry[0]): action is Helper =>
  action === "reveal-safe" || action === "flag-mine";
export const isMark = (action: Entry[0]) =>
  action === "flag" || action === "question" || action === "clear";
export const queueOf = (game: Game) => game.log.slice(game.confirmed);
export const clicksOf = (game: Game) => game.forgotten + game.log.length;
export const isStarted = (game: Game) =>
  game.opened > 0 || game.log.some(([action]) => !isMark(action));

/** The entries before the first waiting helper, as moves. */
export function movesOf(entries: Entry[]): Move[] {
  const moves: Move[] = [];
  for (const [action, x, y] of entries) {
    if (isHelper(action) || moves.length === MAX_MOVES) break;
    moves.push({ action, x, y });
  }
  return moves;
}

export const symbolAt = (grid: string[], { x, y }: Cell) => grid[y]?.[x] ?? "";

export function withSymbol(grid: string[], { x, y }: Cell, symbol: string): string[] {
  return grid.map((row, at) => (at === y ? row.slice(0, x) + symbol + row.slice(x + 1) : row));
}

export const MARK_SYMBOLS: Partial<Record<Entry[0], string>> = {
  flag: "F",
  question: "?",
  clear: ".",
};

/** Takes the position that follows the first `covered` entries of the log. */
export function withPosition(game: Game, position: Position, covered: number): Game {
  const { grid, status, opened, result } = position;
  const next = { ...game, grid, status, opened, result, confirmed: covered };
  if (status !== "playing") {
    const log = game.log.slice(0, covered);
    return { ...next, log, elapsed: log.at(-1)?.[3] ?? game.elapsed };
  }
  if (covered <= MAX_MOVES) return next;
  const forgotten = game.forgotten + covered;
  return { ...next, log: game.log.slice(covered), confirmed: 0, forgotten };
}

/** Puts the moves that a helper made in its place at the head of the queue, and charges for it. */
export function withHelp(game: Game, helper: Helper, { cell, position }: Help): Game {
  const time = game.log[game.confirmed]?.[3] ?? game.elapsed;
  const opening: Entry[0][] = symbolAt(game.grid, cell) === "F" ? ["clear", "open"] : ["open"];
  const actions: Entry[0][] = helper === "flag-mine" ? ["flag"] : opening;
  const log = [...game.log];
  log.splice(game.confirmed, 1, ...actions.map((action): Entry => [action, cell.x, cell.y, time]));
  const helpersUsed = { ...game.helpersUsed, [helper]: game.helpersUsed[helper] + 1 };
  return withPosition({ ...game, log, helpersUsed }, position, game.confirmed + actions.length);
}
