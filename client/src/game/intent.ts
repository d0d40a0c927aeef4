import { around, isOpen, isUnflagged, symbolAt } from "../engine/symbols";
import type { Board, Cell, Move } from "../platform/api/types";

export type Intent = "open" | "flag" | "chord";

function isReadyToChord(grid: string[], cell: Cell): boolean {
  const symbols = around(cell).map((near) => symbolAt(grid, near));
  const flags = symbols.filter((symbol) => symbol === "F").length;
  return String(flags) === symbolAt(grid, cell) && symbols.some(isUnflagged);
}

/** The move that a gesture means on the grid as shown, or null if it would plainly do nothing. */
export function moveFor(
  intent: Intent,
  cell: Cell,
  grid: string[],
  rules: Board["rules"],
  questionMarks: boolean,
): Move | null {
  const symbol = symbolAt(grid, cell);
  const move = (action: Move["action"]) => ({ action, ...cell });
  if (isOpen(symbol)) return rules.chording && isReadyToChord(grid, cell) ? move("chord") : null;
  if (intent === "open" && isUnflagged(symbol)) return move("open");
  if (intent !== "flag") return null;
  if (symbol === ".") return move("flag");
  if (symbol === "F") return move(questionMarks && rules.question_marks ? "question" : "clear");
  return symbol === "?" ? move("clear") : null;
}
