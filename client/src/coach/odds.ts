// The chance of a mine on every closed cell, in a game and in its review.
import type { ReadonlySignal } from "@preact/signals";
import { type Asked, asking } from "../platform/api/asking";
import { fetchAnalysis } from "../platform/api/coach";
import type { Analysis, Board } from "../platform/api/types";
import { t } from "../platform/words/words";
import { positionOf } from "./positions";

/** Odds do not depend on marks, so placing a flag asks nothing new. A null grid asks nothing. */
export function askOdds(
  shown: () => { grid: string[]; board: Board } | null,
  leaving: AbortSignal,
): ReadonlySignal<Asked<Analysis>> {
  const question = () => {
    const { grid, board } = shown() ?? {};
    const bare = grid?.map((row) => row.replaceAll("F", "."));
    return bare && board ? positionOf(bare, board) : null;
  };
  return asking(question, fetchAnalysis, leaving);
}

/** Why there are no figures, if there will be none for now. */
export function oddsTrouble({ answer, error, offline, slow }: Asked<Analysis>): string | undefined {
  if (offline || slow) return t(offline ? "odds-offline" : "odds-waiting");
  return answer?.odds === null ? t("too-tangled") : error?.message;
}
