import type { Gesture, Surface } from "./gestures";

const FAR = 99;
const GESTURES: Record<string, Gesture> = { " ": "open", enter: "open", f: "flag", c: "chord" };
const STEPS: Record<string, [across: number, down: number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
  home: [-FAR, 0],
  end: [FAR, 0],
  pageup: [0, -FAR],
  pagedown: [0, FAR],
};

/**
 * The key in lower case, or "" if it is not the game's: with a modifier, in a field or in a dialog.
 * A layout with no Latin letters gives the letter that a US keyboard has in that place.
 */
export function gameKey(event: KeyboardEvent): string {
  const { key = "", code = "", target } = event;
  const isTyped = (target as Element).matches?.("input:not([type=range]), textarea, select");
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (isTyped || isModified || document.querySelector("dialog[open]")) return "";
  return (code.startsWith("Key") && !/^[ -~]$/.test(key) ? code.slice(3) : key).toLowerCase();
}

/** The child this many places on from `child`'s place, stopping at either end. */
function sibling(parent: Element | null | undefined, child: Element | null, offset: number) {
  const place = [...(child?.parentElement?.children ?? [])].indexOf(child as Element) + offset;
  return parent?.children[Math.max(0, Math.min(place, parent.children.length - 1))];
}

export function watchKeys({ board, emit, signal }: Surface): void {
  function hovered(key: string): HTMLElement | null {
    // Space and Enter belong to whatever control has focus.
    const isTaken = !/^[a-z]$/.test(key) && document.querySelector(":focus:not(main)");
    return isTaken ? null : board.querySelector("[role=gridcell]:hover button");
  }

  function focusOn(button?: HTMLElement | null): void {
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Arrows follow the screen, whichever way the board is turned. */
  function moveFocus(from: Element, [across, down]: [number, number]): void {
    const row = sibling(board, from.closest("[role=row]"), down);
    focusOn(sibling(row, from.parentElement, across)?.querySelector("button"));
  }

  /** An arrow that nothing else has a use for brings the focus to the board's tab stop. */
  function takeFocus(arrow: KeyboardEvent): void {
    const isFree = document.activeElement?.matches("body, main, a, button");
    if (!isFree || arrow.defaultPrevented || board.inert) return;
    arrow.preventDefault();
    focusOn(board.querySelector<HTMLElement>('[tabindex="0"]'));
  }

  function press(event: KeyboardEvent): void {
    const key = gameKey(event);
    const [gesture, step] = [GESTURES[key], STEPS[key]];
    const focused = board.querySelector<HTMLElement>("button:focus");
    if (!focused && key.startsWith("arrow")) takeFocus(event);
    const button = focused || (gesture && hovered(key));
    if (!button || !(gesture || step)) return;
    event.preventDefault();
    if (step) moveFocus(button, step);
    else if (gesture && !event.repeat) emit(gesture, button);
  }

  addEventListener("keydown", press, { signal });
  // Or Firefox clicks the button for a space.
  board.addEventListener("keyup", (up) => up.key === " " && up.preventDefault(), { signal });
}
