// What the modes have in common when they ask the server.
import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { Session } from "../game/session";
import { type Asked, asking } from "../platform/api/asking";
import { fetchAnalysis } from "../platform/api/coach";
import type { Analysis, AnalysisRequest, Board } from "../platform/api/types";
import { t } from "../platform/words/words";

/** Flags go with it, because a proof by the mine count starts from the player's counter. */
export function positionOf(grid: string[], { mine_count, start }: Board): AnalysisRequest {
  const known = grid.map((row) => row.replace(/[^\dF]/g, "."));
  return { grid: known, mine_count, start: start ?? undefined };
}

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
export function oddsTrouble({ answer, error, offline }: Asked<Analysis>): string | undefined {
  if (offline) return t("odds-offline");
  return answer?.odds === null ? t("too-tangled") : error?.message;
}

/** Help that has been shown rules out a best time. */
export function countAsHelp(
  session: Session,
  help: "hint" | "odds",
  isShown: () => unknown,
  leaving: AbortSignal,
): void {
  const shown = computed(() => Boolean(isShown()));
  const stop = effect(() => {
    if (shown.value) untracked(() => session.noteHelp(help));
  });
  leaving.addEventListener("abort", stop);
}
