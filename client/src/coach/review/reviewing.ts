// Fetches a game's review once, and hands what it found to the history and to My mistakes.

import { certainCell } from "../../engine/certainty";
import { noteReview } from "../../game/archive/archive";
import { boardIdOf } from "../../game/boardFile";
import { movesOf } from "../../game/game";
import { canGoOn, goneOn } from "../../game/goOn";
import type { GameRecord } from "../../game/record";
import { fetchReview } from "../../platform/api/coach";
import type { Review } from "../../platform/api/types";
import { KINDS } from "../../platform/storage/kinds";
import type { Game } from "../../platform/storage/schemas";
import { store } from "../../platform/storage/store";
import { language, t } from "../../platform/words/words";
import { keepMistake } from "../mistakes";
import { type Finding, fetchFinding } from "./findings";
import { keyMoments, type Moment, type Turn, turnsOf } from "./turns";

export class Reviewed {
  readonly turns: Turn[];
  readonly moments: Moment[];
  private readonly findings = new Map<Turn, Promise<Finding>>();

  constructor(
    readonly record: GameRecord,
    readonly review: Review,
  ) {
    this.turns = turnsOf(record, review);
    this.moments = keyMoments(this.turns);
  }

  finding(turn: Turn): Promise<Finding> {
    const found = this.findings.get(turn) ?? fetchFinding(turn, this.record.board);
    this.findings.set(turn, found);
    found.catch(() => this.findings.delete(turn));
    return found;
  }
}

const isStored = ({ id }: { id: string }) =>
  store.all(KINDS.game).some(([, game]) => game.id === id);

/** With no review to be had, the device can still tell whether a loss could have been avoided. */
export function keepUnreviewedLoss(game: Game): void {
  const cell = movesOf(game.log).at(-1);
  if (!cell || !canGoOn(game) || !isStored(game)) return;
  const { grid, board } = goneOn(game);
  const mineCount = board.mine_count;
  if (certainCell(grid, mineCount)) keepMistake({ grid, mineCount, cell, cause: "loss" });
}

async function learnFrom({ record, review, moments }: Reviewed): Promise<void> {
  // Someone else's recording is neither among the stored games nor in the history.
  const isOwn = isStored(record);
  if (!(await noteReview(record, review)) && !isOwn) return;
  for (const { cause, turn } of moments) {
    // Where nothing was certain, there is nothing to learn to see.
    if (turn.verdict === "forced-guess") continue;
    keepMistake({ grid: turn.grid, mineCount: record.board.mine_count, cell: turn.move, cause });
  }
}

let last: { of: string; reviewed: Reviewed } | undefined;

export async function reviewOf(record: GameRecord): Promise<Reviewed> {
  const { id, board, mines, moves } = record;
  // Its findings are in one language.
  const of = `${id} ${language()}`;
  if (last?.of === of) return last.reviewed;
  if (!moves) throw new Error(t("too-long-to-review"));
  const reviewed = new Reviewed(record, await fetchReview(await boardIdOf(board, mines), moves));
  last = { of, reviewed };
  void learnFrom(reviewed);
  return reviewed;
}
