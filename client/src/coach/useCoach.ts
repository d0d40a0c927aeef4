import { useEffect } from "preact/hooks";
import { api } from "../api/api";
import type { Analysis, Board, Review } from "../api/types";
import { movesOf, withSymbol } from "../play/game";
import type { Session } from "../play/session";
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
export function useOdds(grid: string[] | null, { start, mine_count }: Board): Asked<Analysis> {
  const bare = grid?.map((row) => row.replace(/[F?]/g, ".")) ?? [];
  return useAnswer(grid && bare.join(), async () => {
    // The player knows that the start is a 0, even while it is closed.
    const analysis = await api.analysis(start ? withSymbol(bare, start, "0") : bare, mine_count);
    if (start) analysis.odds?.[start.y]?.splice(start.x, 1, 0);
    return analysis;
  });
}

/** Help that is shown rules out a best time. Help that cannot be reached stops the clock. */
export function useHelp(session: Session, { offline }: Asked<unknown>, shown: unknown): void {
  useEffect(() => {
    if (shown) session.markAssisted();
  }, [session, shown]);
  useEffect(() => {
    session.coachOffline.value = Boolean(offline);
    return () => {
      session.coachOffline.value = false;
    };
  }, [session, offline]);
}

/** What to say while there is no answer. */
export function waitingText({ error, offline }: Asked<unknown>): string {
  return error?.message ?? (offline ? common.unreachable : words.thinking);
}
