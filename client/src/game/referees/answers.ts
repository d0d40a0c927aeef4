// How a referee's answer changes a game. All of these are pure.

import { symbolAt } from "../../engine/symbols";
import type { Help, Helper, Position } from "../../platform/api/types";
import type { Entry, Game } from "../../platform/storage/schemas";
import { MAX_MOVES } from "../game";

export type Played = Pick<Position, "grid" | "status" | "opened" | "result" | "applied">;

/** Takes the position that follows the next `applied` entries of the queue. */
export function withPosition(game: Game, { grid, status, opened, result, applied }: Played): Game {
  const confirmed = game.confirmed + applied;
  const next = { ...game, grid, status, opened, result, confirmed };
  if (status !== "playing") {
    const log = game.log.slice(0, confirmed);
    return { ...next, log, elapsed: log.at(-1)?.[3] ?? game.elapsed };
  }
  if (confirmed <= MAX_MOVES) return next;
  const forgotten = game.forgotten + confirmed;
  return { ...next, log: game.log.slice(confirmed), confirmed: 0, forgotten };
}

/** Puts the moves that a helper made in its place at the head of the queue, and charges for them. */
export function withHelp(game: Game, helper: Helper, help: Help | null): Game {
  const log = [...game.log];
  const [, , , time = 0] = log.splice(game.confirmed, 1)[0] ?? [];
  const reply = {
    helper,
    before: game.grid,
    proof: help && { cell: help.cell, steps: help.steps },
  };
  if (!help) return { ...game, log, reply };
  const { cell, position } = help;
  const opening: Entry[0][] = symbolAt(game.grid, cell) === "F" ? ["clear", "open"] : ["open"];
  const actions: Entry[0][] = helper === "flag-mine" ? ["flag"] : opening;
  log.splice(game.confirmed, 0, ...actions.map((action): Entry => [action, cell.x, cell.y, time]));
  const helpersUsed = { ...game.helpersUsed, [helper]: game.helpersUsed[helper] + 1 };
  const helped = { ...game, log, helpersUsed, reply };
  return withPosition(helped, { ...position, applied: actions.length });
}
