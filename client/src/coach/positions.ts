// A position as the server takes it, and as a link to the analysis board.
import type { AnalysisRequest, Board, Cell } from "../platform/api/types";

/** A game of our own always knows its mine total. */
export type HintRequest = AnalysisRequest & { mine_count: number };

/** Flags go with it, because a proof by the mine count starts from the player's counter. */
export function positionOf(grid: string[], { mine_count, start }: Board): HintRequest {
  const known = grid.map((row) => row.replace(/[^\dF]/g, "."));
  return { grid: known, mine_count, start: start ?? undefined };
}

/** The path of a position on the analysis board, and of a move there. Only flags go as marks. */
export function analysisPath(grid: string[], mineCount: number, move?: Cell): string {
  const rows = grid.map((row) => row.replace(/[^\dF]/g, ".")).join("-");
  // H is closed too. A chat would take a last dot for the end of the sentence.
  return `/analyse#${mineCount}:${rows.replace(/\.$/, "H")}${move ? `@${move.x},${move.y}` : ""}`;
}
