// An explanation is a few pages, each with its words and what it highlights.

import type { Overlay } from "../board/overlay";
import { around, sameCell, symbolAt } from "../engine/symbols";
import type { Cell, Step } from "../platform/api/types";

export interface Page extends Overlay {
  text: string;
}

/** Every marked cell is brought into view. The last mark is on top, and matters most. */
export function pageOf(text: string, ...marks: NonNullable<Overlay["marks"]>): Page {
  return { text, marks, focus: marks.toReversed().flatMap(([, cells]) => cells) };
}

/** Steps that only find mines already flagged tell the player nothing new. */
export function withoutFlagged(steps: Step[], grid: string[]): Step[] {
  const isFlagged = (cell: Cell) => symbolAt(grid, cell) === "F";
  return steps.filter(
    (step, index) => index === steps.length - 1 || step.safe.length || !step.mines.every(isFlagged),
  );
}

export function proofPages(cell: Cell, steps: Step[], grid: string[]): Page[] {
  const isMine = steps.at(-1)?.mines.some((mine) => sameCell(mine, cell));
  return withoutFlagged(steps, grid).map((step) => {
    const touched = step.clues.flatMap(around);
    const isCounted = (each: Cell) => step.technique === "count" && symbolAt(grid, each) !== "F";
    // Of what earlier steps found, only what this one rests on is shown again.
    const earlier = (found: "mines" | "safe") =>
      steps
        .slice(0, steps.indexOf(step))
        .flatMap((each) => each[found])
        .filter((each) => isCounted(each) || touched.some((near) => sameCell(near, each)));
    return pageOf(
      step.text,
      ["known", earlier("mines")],
      ["safe", [...step.safe, ...earlier("safe")]],
      ["mine", step.mines],
      ["clue", step.clues],
      [isMine ? "mine" : "safe", [cell]],
    );
  });
}
