// Makes puzzles of the player's own mistakes.
import type { Mistake } from "../../coach/mistakes";
import { dueMistakes, retire } from "../../coach/mistakes";
import { withoutFlagged } from "../../coach/pages";
import { themeOf } from "../../coach/themes";
import { nearest, sameCell } from "../../engine/symbols";
import { Refusal } from "../../platform/api/call";
import { fetchAnalysis } from "../../platform/api/coach";
import type { Cell, Step } from "../../platform/api/types";
import { cellsWith, frameAround, padded, turned, withObviousFlags } from "../framing";
import { ROUND_SIZE, type RoundPuzzle } from "./record";

/** Never as it was played. A phone shows a wide board with x and y swapped, which is way 4. */
const WAYS = [1, 2, 3, 5, 6, 7];
const MOST_STEPS = 3;

/** Null if no cell was safe. */
async function puzzleOf(mistake: Mistake): Promise<RoundPuzzle | null> {
  const way = WAYS[Math.floor(Math.random() * WAYS.length)] as number;
  const { grid: bare, cell: played } = turned(mistake.grid, mistake.cell, way);
  const position = { grid: withObviousFlags(bare), mine_count: mistake.mineCount };
  const { grid } = position;
  const { safe, hint } = await fetchAnalysis({ ...position, near: played });
  if (!hint?.proven) return null;

  // The lesson is where the player was looking, even if something simpler lay elsewhere.
  const closest = nearest([hint.cell, ...safe], played) as Cell;
  const about = sameCell(closest, hint.cell)
    ? null
    : await fetchAnalysis({ ...position, about: closest });
  const nearby = about?.about?.steps ?? [];
  const steps =
    nearby.length && withoutFlagged(nearby, grid).length <= MOST_STEPS ? nearby : hint.steps;

  const told = withoutFlagged(steps, grid);
  const clues = told.flatMap((step) => step.clues);
  const needed = told.some(({ technique }) => technique === "count")
    ? [...cellsWith(grid, "."), ...clues]
    : clues;
  return {
    ...position,
    theme: themeOf(steps.at(-1) as Step),
    safe,
    steps,
    frame: padded(grid, frameAround(grid, needed)),
    mistake,
  };
}

/** The longest due, or else those of the round under way. One with no safe cell is dropped. */
export async function mistakePuzzles(begun?: RoundPuzzle[]): Promise<RoundPuzzle[]> {
  const puzzles: RoundPuzzle[] = [];
  for (const mistake of begun?.flatMap(({ mistake }) => mistake ?? []) ?? dueMistakes()) {
    const puzzle = await puzzleOf(mistake).catch((error) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
    if (puzzle) puzzles.push(puzzle);
    else retire(mistake);
    if (puzzles.length === ROUND_SIZE) break;
  }
  return puzzles;
}
