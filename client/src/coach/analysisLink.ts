import type { Cell } from "../platform/api/types";

/** The path of a position on the analysis board, and of a move there. Only flags go as marks. */
export function analysisPath(grid: string[], mineCount: number, move?: Cell): string {
  const rows = grid.map((row) => row.replace(/[^\dF]/g, ".")).join("-");
  // H is closed too. A chat would take a last dot for the end of the sentence.
  return `/analyse#${mineCount}:${rows.replace(/\.$/, "H")}${move ? `@${move.x},${move.y}` : ""}`;
}
