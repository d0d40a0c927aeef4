// Fetches a game's review, and hands what it found to the history and to My mistakes.

import { certainCell } from "../../engine/certainty";
import { goneOn } from "../../game/again";
import { clicksOf, type FinishedGame, hasWholeLog, MAX_MOVES } from "../../game/game";
import { games } from "../../game/games";
import { fetchReview } from "../../platform/api/coach";
import type { Review } from "../../platform/api/types";
import { language, t } from "../../platform/words/words";
import { keepMistake, type Mistake } from "../mistakes";
import { studyOf } from "../study";
import { type Cost, greatestCost } from "./costs";
import { type Finding, fetchFinding } from "./findings";
import { keyMoments, type Moment, type Turn, turnsOf } from "./turns";

export class Reviewed {
  readonly turns: Turn[];
  readonly moments: Moment[];
  readonly cost?: Cost;
  private readonly findings = new Map<Turn, Promise<Finding>>();

  constructor(
    readonly game: FinishedGame,
    readonly review: Review,
  ) {
    this.turns = turnsOf(game, review);
    this.moments = keyMoments(this.turns);
    this.cost = greatestCost(this.turns, review, game.board);
  }

  finding(turn: Turn): Promise<Finding> {
    const found = this.findings.get(turn) ?? fetchFinding(turn, this.game.board);
    this.findings.set(turn, found);
    found.catch(() => this.findings.delete(turn));
    return found;
  }
}

/** Only a position with a certainly safe cell makes a puzzle. */
function keepIfOwn(
  { origin, board }: FinishedGame,
  made: Pick<Mistake, "grid" | "cell" | "cause">,
) {
  const mineCount = board.mine_count;
  if (origin.kind === "recording" || !certainCell(made.grid, mineCount)) return;
  keepMistake({ ...made, mineCount });
}

/** The device tells for itself whether a loss could have been avoided, whatever the network does. */
export function keepLoss(game: FinishedGame): void {
  const cell = clicksOf(game).at(-1);
  if (cell && hasWholeLog(game)) keepIfOwn(game, { grid: goneOn(game).grid, cell, cause: "loss" });
}

/** The server's review of all of a game's clicks. The history keeps what it found. */
export async function studyGame(game: FinishedGame): Promise<Review> {
  const clicks = clicksOf(game);
  if (!hasWholeLog(game) || clicks.length > MAX_MOVES) throw new Error(t("too-long-to-review"));
  const review = await fetchReview(game.board, game.layout, clicks);
  void games.archive.noteStudy(game.id, studyOf(clicks, review, game.board));
  return review;
}

/** The reviews that have been fetched of one game, by language, since findings have words. */
export type KnownReviews = Map<string, Reviewed>;

/** Takes the review from `known`, or else fetches it and puts it there. */
export async function reviewOf(game: FinishedGame, known: KnownReviews): Promise<Reviewed> {
  const wanted = language();
  const found = known.get(wanted);
  if (found) return found;
  const reviewed = new Reviewed(game, await studyGame(game));
  known.set(wanted, reviewed);
  for (const { cause, turn } of reviewed.moments) {
    keepIfOwn(game, { grid: turn.grid, cell: turn.move, cause });
  }
  return reviewed;
}
