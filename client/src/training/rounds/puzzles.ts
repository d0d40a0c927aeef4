// Puzzles from the server.
import * as v from "valibot";
import { call, Refusal } from "../../platform/api/call";
import { fetchAnalysis } from "../../platform/api/coach";
import { language, t } from "../../platform/words/words";
import { type Puzzle, puzzlesSchema } from "../stored";

/** All that makes a puzzle. Its answer and its proof follow from these. */
export type Position = Pick<Puzzle, "theme" | "grid" | "mine_count">;

export async function fetchPuzzles(query: Record<string, string>): Promise<Puzzle[]> {
  const path = `puzzles?${new URLSearchParams({ ...query, lang: language() })}`;
  return (await call<{ puzzles: Puzzle[] }>(path, v.object({ puzzles: puzzlesSchema }))).puzzles;
}

/** The position may be a stranger's, so it is checked for all that a puzzle promises. */
async function solved(position: Position): Promise<Puzzle> {
  const { grid, mine_count } = position;
  const analysis = await fetchAnalysis({ grid, mine_count }).catch((error) => {
    if (error instanceof Refusal) return null;
    throw error;
  });
  const flags = grid.join("").replaceAll(/[^F]/g, "").length;
  const provenFlags = analysis?.mines.filter(({ x, y }) => grid[y]?.[x] === "F").length;
  if (!analysis?.hint?.proven || provenFlags !== flags) throw new Error(t("round-link-damaged"));
  return { ...position, safe: analysis.safe, steps: analysis.hint.steps };
}

export const solveAll = (positions: Position[]) => Promise.all(positions.map(solved));
