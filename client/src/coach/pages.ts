// An explanation is a few pages, each with its words and what it highlights.
import type { Cell, Step } from "../api/types";
import type { Overlay } from "../board/overlay";
import { symbolAt } from "../play/game";

export interface Page extends Overlay {
  text: string;
}

/** Steps that only find mines already flagged tell the player nothing new. */
export function unfolded(steps: Step[], grid: string[]): Step[] {
  const isFlagged = (cell: Cell) => symbolAt(grid, cell) === "F";
  return steps.filter(
    (step, index) => index === steps.length - 1 || step.safe.length || !step.mines.every(isFlagged),
  );
}

export function proofPages(cell: Cell, steps: Step[], grid: string[]): Page[] {
  const isMine = steps.at(-1)?.mines.some(({ x, y }) => x === cell.x && y === cell.y);
  return unfolded(steps, grid).map((step) => {
    const earlier = steps.slice(0, steps.indexOf(step));
    return {
      text: step.text,
      focus: step.clues[0] ?? cell,
      marks: [
        ["known", earlier.flatMap(({ mines }) => mines)],
        ["safe", [...earlier.flatMap(({ safe }) => safe), ...step.safe]],
        ["mine", step.mines],
        ["clue", step.clues],
        [isMine ? "mine" : "safe", [cell]],
      ],
    };
  });
}
