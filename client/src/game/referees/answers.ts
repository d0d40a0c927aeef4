// How a referee's answer changes a game. All of these are pure.
import { symbolAt } from "../../engine/symbols";
import type { Help, Helper, Move, Position } from "../../platform/api/types";
import { type Game, isOver, layoutRows, MAX_MOVES, queueOf } from "../game";
import { isClick, moveOf, needsReferee } from "../log";

/** What an answer does to the game that was asked about. Its queue may have grown since. */
export type Change = (game: Game) => Game;

/** When the head of a queue is answered. */
export type Ruling =
  | { when: "now"; change: Change }
  /** `ask` may fail with an `Outage` or a `Refusal`. */
  | { when: "later"; ask(): Promise<Change> }
  /** There is nothing to answer until the player moves again. */
  | { when: "never" };

/** Rules on a game whose queue is not empty. */
export type Referee = (game: Game) => Ruling;

/** The queue up to its first helper, and as much of it as one request takes. */
export function nextMoves(game: Game): Move[] {
  const queue = queueOf(game).slice(0, MAX_MOVES);
  const helperAt = queue.findIndex((entry) => !isClick(entry));
  return (helperAt < 0 ? queue : queue.slice(0, helperAt)).filter(isClick).map(moveOf);
}

/** Where in the log the queue's first `count` entries end. */
function endOf({ log, answered }: Game, count: number): number {
  const places = log.flatMap((entry, at) => (at >= answered && needsReferee(entry) ? [at] : []));
  return (places[count - 1] ?? answered - 1) + 1;
}

type Answer = Pick<Position, "grid" | "applied"> & Partial<Pick<Position, "result">>;

/** Takes the grid that follows the next `applied` entries of the queue. */
export function withPosition(game: Game, { grid, applied, result }: Answer): Game {
  const layout = result ? layoutRows({ ...game.board, mines: result.mines }) : game.layout;
  const next = { ...game, grid, layout, answered: endOf(game, applied) };
  // What was pressed after the last move never happened.
  return isOver(next) ? { ...next, log: game.log.slice(0, next.answered) } : next;
}

/** Puts the clicks that a helper made after its press. One that found nothing costs nothing. */
export function withHelp(game: Game, helper: Helper, help: Help | null, language: string): Game {
  const at = endOf(game, 1) - 1;
  const proof = help && { cell: help.cell, steps: help.steps, language, before: game.grid };
  const replies = [...game.replies, { helper, proof, isRead: false }];
  if (!help) return { ...game, replies, log: game.log.toSpliced(at, 1) };
  const { cell, position } = help;
  const opening: Move["action"][] =
    symbolAt(game.grid, cell) === "F" ? ["clear", "open"] : ["open"];
  const actions: Move["action"][] = helper === "flag-mine" ? ["flag"] : opening;
  const ms = game.log[at]?.ms ?? 0;
  const clicks = actions.map((action) => ({ action, x: cell.x, y: cell.y, ms }));
  const log = game.log.toSpliced(at + 1, 0, ...clicks);
  return withPosition({ ...game, replies, log }, { ...position, applied: 1 + clicks.length });
}
