// A position as the server takes it, and as a link to the analysis board.
import type { Side } from "../board/sides";
import type { AnalysisRequest, Board, Cell } from "../platform/api/types";

/** The largest position that the server analyses. */
export const MAX_WIDTH = 50;
export const MAX_HEIGHT = 30;

/** What a player sees of any game: perhaps only a part, and perhaps not the number of its mines. */
export interface Position {
  /** Of `.`, `F` and `0` to `8`. */
  grid: string[];
  /** Null if it is unknown, which it always is while a side is cut. */
  mineCount: number | null;
  /** The sides where the board goes on beyond the grid. */
  cut: Side[];
}

/** A game of our own always knows its mine total. */
export type HintRequest = AnalysisRequest & { mine_count: number };

/** Flags go with it, because a proof by the mine count starts from the player's counter. */
export function positionOf(grid: string[], { mine_count, start }: Board): HintRequest {
  const known = grid.map((row) => row.replace(/[^\dF]/g, "."));
  return { grid: known, mine_count, start: start ?? undefined };
}

export function requestOf({ grid, mineCount, cut }: Position): AnalysisRequest {
  return { grid, mine_count: mineCount, cut };
}

/** Before the rows stands the total, or the initials of the cut sides, or `u` for unknown. */
export function positionHash({ grid, mineCount, cut }: Position): string {
  const initials = cut.map((side) => side.charAt(0)).join("");
  const rows = grid.map((row) => row.replace(/[^\dF]/g, ".")).join("-");
  // H is closed too. A chat would take a last dot for the end of the sentence.
  return `#${initials || (mineCount ?? "u")}:${rows.replace(/\.$/, "H")}`;
}

export const positionPath = (position: Position) => `/analyse${positionHash(position)}`;

/** The path of a game's position on the analysis board, and of a move there. */
export function analysisPath(grid: string[], mineCount: number, move?: Cell): string {
  const path = positionPath({ grid, mineCount, cut: [] });
  return move ? `${path}@${move.x},${move.y}` : path;
}
