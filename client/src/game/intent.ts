import { around, flagsAround, isOpen, isUnflagged, symbolAt } from "../engine/symbols";
import type { Board, Cell } from "../platform/api/types";
import type { Click } from "./log";

/** On a number, "flag" chords, as a tap in Flag mode should. "mark", the right button, never does. */
export type Intent = "open" | "flag" | "mark" | "chord";

export function isReadyToChord(grid: string[], cell: Cell): boolean {
  const symbols = around(cell).map((near) => symbolAt(grid, near));
  const flags = symbols.filter((symbol) => symbol === "F").length;
  return String(flags) === symbolAt(grid, cell) && symbols.some(isUnflagged);
}

/** The cells still to flag around a number that has only as many closed neighbours as mines. */
export function minesProvenBy(grid: string[], cell: Cell): Cell[] {
  const unflagged = around(cell).filter((near) => isUnflagged(symbolAt(grid, near)));
  // A neighbour that waits for the referee may yet turn out to be one of the mines.
  const isWaiting = around(cell).some((near) => symbolAt(grid, near) === "P");
  const closedCount = unflagged.length + flagsAround(grid, cell).length;
  return !isWaiting && String(closedCount) === symbolAt(grid, cell) ? unflagged : [];
}

/** The click that a gesture means on the grid as shown, or null if it means none. */
export function clickFor(
  intent: Intent,
  { x, y }: Cell,
  grid: string[],
  rules: Board["rules"],
  questionMarks: boolean,
): Omit<Click, "ms"> | null {
  const symbol = symbolAt(grid, { x, y });
  const live = (action: Click["action"]) => ({ action, x, y });
  const dead = (action: Click["action"]) => ({ action, x, y, isDead: true as const });
  if (isOpen(symbol)) {
    if (intent === "mark") return dead("flag");
    return rules.chording && isReadyToChord(grid, { x, y }) ? live("chord") : dead("open");
  }
  // Only the referee knows what a cell that is waiting for it has become.
  if (symbol === "P") return intent === "open" ? live("open") : null;
  if (intent === "chord") return rules.chording ? dead("chord") : null;
  if (intent === "open") return symbol === "F" ? dead("open") : live("open");
  if (symbol === "F") return live(questionMarks && rules.question_marks ? "question" : "clear");
  return live(symbol === "?" ? "clear" : "flag");
}
