import { api } from "../api/api";
import type { Analysis, Review } from "../api/types";
import { movesOf } from "../play/game";
import type { Game } from "../storage/schemas";
import { type Asked, useAnswer } from "../ui/useAnswer";
import { words } from "../words/coach";
import { words as common } from "../words/common";

let lastReview: { gameId: string; review: Review } | undefined;

export function useReview(game: Game): Asked<Review> {
  const known = lastReview?.gameId === game.id ? lastReview.review : undefined;
  const asked = useAnswer(known || game.forgotten ? null : game.id, async () => {
    const review = await api.review(game.board.id, movesOf(game.log));
    lastReview = { gameId: game.id, review };
    return review;
  });
  if (game.forgotten) return { error: new Error(words.tooLongToReview) };
  return known ? { answer: known } : asked;
}

/** Odds do not depend on marks, so placing a flag asks nothing new. */
export function useOdds(grid: string[] | null, mineCount: number): Asked<Analysis> {
  const bare = grid?.map((row) => row.replace(/[F?]/g, "."));
  return useAnswer(bare?.join() ?? null, () => api.analysis(bare ?? [], mineCount));
}

/** What to say while there is no answer. */
export function waitingText({ error, offline }: Asked<unknown>): string {
  return error?.message ?? (offline ? common.unreachable : words.thinking);
}
