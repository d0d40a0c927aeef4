// A saved game, and what can be told from it. Its changes are in changes.ts.

import { closedGrid } from "../engine/symbols";
import type { Board, Helper, Move } from "../platform/api/types";
import type { Entry, Game } from "../platform/storage/schemas";

/** The most that the server takes in one request, and so the longest game it can review. */
export const MAX_MOVES = 5000;

export const MARK_SYMBOLS: Partial<Record<Entry[0], string>> = {
  flag: "F",
  question: "?",
  clear: ".",
};

export function newGame(board: Board, differences: Partial<Game> = {}): Game {
  return {
    // crypto.randomUUID is missing over plain HTTP.
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    board,
    referee: "server",
    mines: null,
    log: [],
    confirmed: 0,
    forgotten: 0,
    grid: closedGrid(board),
    status: "playing",
    opened: 0,
    result: null,
    elapsed: 0,
    helpersUsed: { "reveal-safe": 0, "flag-mine": 0 },
    reply: null,
    assisted: false,
    seenBefore: false,
    untimed: false,
    practice: false,
    tooDense: false,
    otherGrade: false,
    toBeat: null,
    replaced: null,
    savedAt: 0,
    ...differences,
  };
}

export const isHelper = (action: Entry[0]): action is Helper =>
  action === "reveal-safe" || action === "flag-mine";
export const isReveal = (action: Entry[0]) => !MARK_SYMBOLS[action] && action !== "flag-mine";

export const queueOf = (game: Game) => game.log.slice(game.confirmed);
export const isQueued = (game: Game, helper: Helper) =>
  queueOf(game).some(([action]) => action === helper);
export const isDealt = (game: Game) => game.referee === "server" || game.mines !== null;
export const isStarted = (game: Game) =>
  game.opened > 0 || game.log.some(([action]) => isReveal(action));
export const isUnderWay = (game: Game | null) => Boolean(game && !game.result && isStarted(game));

/** Whether its time can stand as a best time, or against a friend's. */
export const isFairlyTimed = (game: Game) =>
  !(game.assisted || game.seenBefore || game.untimed || game.practice);

/** The entries before the first waiting helper, as moves. */
export function movesOf(entries: Entry[]): Move[] {
  const moves: Move[] = [];
  for (const [action, x, y] of entries) {
    if (isHelper(action) || moves.length === MAX_MOVES) break;
    moves.push({ action, x, y });
  }
  return moves;
}
