// Typing a position into the board that is on the screen, cell after cell.
import type { Cell } from "../engine/types";
import { buttonOf, cellOf } from "./gestures";
import { gameKey } from "./keyboard";

const CELLS = ".board [role=gridcell] button";
const SYMBOLS: Record<string, string> = { ".": ".", h: ".", delete: ".", backspace: ".", f: "F" };

function symbolOf(event: KeyboardEvent): string | undefined {
  const key = gameKey(event);
  if (!key) return undefined;
  if (/^[0-8]$/.test(key)) return key;
  // By its place too: a French keyboard gives digits only with Shift.
  return SYMBOLS[key] ?? /^Digit([0-8])$/.exec(event.code)?.[1];
}

/**
 * A key sets the cell that the mouse has just moved onto, or else the focused cell, and the focus
 * moves on in reading order. Backspace goes back a cell, as in a text.
 */
export function watchTyping(set: (cell: Cell, symbol: string) => void, signal: AbortSignal): void {
  let pointed: HTMLElement | null | undefined;

  function type(event: KeyboardEvent): void {
    const symbol = symbolOf(event);
    const buttons = [...document.querySelectorAll<HTMLElement>(CELLS)];
    const isPointed = pointed?.isConnected;
    const at = buttons.indexOf((isPointed ? pointed : document.activeElement) as HTMLElement);
    if (event.key !== "Shift") pointed = null;
    if (!symbol || at < 0) return;
    event.preventDefault();
    // Or the board would also take F for a flag of its own.
    event.stopPropagation();
    const isErasing = event.key === "Backspace";
    const target = buttons[isErasing && !isPointed ? Math.max(0, at - 1) : at] as HTMLElement;
    const next = isErasing ? target : (buttons[at + 1] ?? target);
    set(cellOf(target), symbol);
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function point(event: PointerEvent): void {
    if (event.pointerType === "mouse") pointed = buttonOf(event);
  }

  addEventListener("keydown", type, { signal, capture: true });
  addEventListener("pointermove", point, { signal });
}
