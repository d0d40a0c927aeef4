// A reviewed game, move by move, and the moments in it that are worth a second look.

import { closedGrid, flagsAround, symbolAt, withSymbol } from "../../engine/symbols";
import { clicksOf, type FinishedGame } from "../../game/game";
import { MARK_SYMBOLS, moveOf } from "../../game/log";
import type { Cell, JudgedMove, Move, Review } from "../../platform/api/types";
import { PAUSE_PACES, paceOf } from "../timing";

const MOST_GUESSES = 4;
const MOST_PAUSES = 3;
/** A pause that makes a key moment is never shorter than it takes to scroll. */
const LEAST_PAUSE_MS = 3000;

export interface Turn extends JudgedMove {
  index: number;
  move: Move;
  /** The position before the move. */
  grid: string[];
  /** The game's clock. */
  ms: number;
  /** Since the move before. */
  thinkingMs: number;
  isFatal: boolean;
  /** The flag that it placed, or those that its chord trusted, where there was no mine. */
  wrongFlags: Cell[];
}

export interface Moment {
  cause: "loss" | "guess" | "pause";
  turn: Turn;
}

export const isGuess = ({ verdict }: JudgedMove) => verdict.endsWith("guess");

function flagsOf({ action, ...cell }: Move, grid: string[]): Cell[] {
  if (action === "chord") return flagsAround(grid, cell);
  return action === "flag" ? [cell] : [];
}

export function turnsOf(game: FinishedGame, review: Review): Turn[] {
  const moves = clicksOf(game).slice(0, review.moves.length);
  const hasNoMine = (cell: Cell) => symbolAt(game.layout, cell) !== "*";
  let grid = closedGrid(game.board);
  return moves.map((click, index) => {
    const [move, { ms }] = [moveOf(click), click];
    const judged = review.moves[index] as JudgedMove;
    const thinkingMs = ms - (moves[index - 1]?.ms ?? ms);
    const isFatal = index === review.turning_point?.index;
    const wrongFlags = judged.verdict === "no-effect" ? [] : flagsOf(move, grid).filter(hasNoMine);
    const turn = { ...judged, index, move, grid, ms, thinkingMs, isFatal, wrongFlags };
    if (judged.verdict === "mark") grid = withSymbol(grid, move, MARK_SYMBOLS[move.action] ?? ".");
    for (const cell of judged.opened) grid = withSymbol(grid, cell, symbolAt(game.grid, cell));
    return turn;
  });
}

export const waitsOf = (turns: Turn[]) => turns.map(({ thinkingMs }) => thinkingMs);

/** The fatal move, the riskiest avoidable guesses, and the longest pauses. No move comes twice. */
export function keyMoments(turns: Turn[]): Moment[] {
  const longMs = Math.max(LEAST_PAUSE_MS, PAUSE_PACES * paceOf(waitsOf(turns)));
  const survived = turns.filter(({ isFatal }) => !isFatal);
  const guesses = survived
    .filter(({ verdict }) => verdict === "avoidable-guess")
    .sort((a, b) => (b.risk ?? 0) - (a.risk ?? 0))
    .slice(0, MOST_GUESSES);
  const pauses = survived
    .filter((turn) => turn.thinkingMs >= longMs && !guesses.includes(turn))
    .sort((a, b) => b.thinkingMs - a.thinkingMs)
    .slice(0, MOST_PAUSES);
  const fatal = turns.filter(({ isFatal }) => isFatal);
  return [
    ...fatal.map((turn): Moment => ({ cause: "loss", turn })),
    ...guesses.map((turn): Moment => ({ cause: "guess", turn })),
    ...pauses.map((turn): Moment => ({ cause: "pause", turn })),
  ];
}
