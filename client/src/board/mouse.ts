// The mouse as desktop Minesweepers have it. The right button flags as it goes down. The left
// button, the middle one, or left and right together aim at whatever is under the pointer, and act
// as the first of them comes up. A button that is still down after that does nothing more.
// On an open cell the right button may be the start of a chord, so there it acts as it comes up.
import { around } from "../engine/symbols";
import { buttonOf, cellOf, ECHO_MS, hasSize, type Surface } from "./gestures";

// The bits of `PointerEvent.buttons`.
const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;

export function watchMouse(surface: Surface): void {
  const { board, signal } = surface;
  /** The buttons that are down, in a press that began on the board. */
  let held = 0;
  let aim: "tap" | "chord" | null = null;
  /** The open cell that the right button went down on, while no other button has joined it. */
  let rightClicked: HTMLElement | null = null;
  let sunk: HTMLElement[] = [];

  function sink(button?: HTMLElement | null): void {
    const isNumber = button && !button.matches(".closed");
    const spreads = surface.rules().chords && (aim === "chord" || isNumber);
    const cells = aim && button ? (spreads ? around(cellOf(button)) : [cellOf(button)]) : [];
    const next = cells.flatMap(
      ({ x, y }) => board.querySelector<HTMLElement>(`[data-x="${x}"][data-y="${y}"]`) ?? [],
    );
    for (const each of sunk) each.toggleAttribute("data-sunk", next.includes(each));
    for (const each of next) each.toggleAttribute("data-sunk", true);
    sunk = next;
  }

  function letGo(): void {
    if (held) surface.echoUntil = performance.now() + ECHO_MS;
    held = 0;
    aim = rightClicked = null;
    sink();
  }

  /** A second button, down or up, comes as a move: so every event is read by what it changes. */
  function follow(event: PointerEvent): void {
    if (event.pointerType !== "mouse") return;
    const button = board.contains(event.target as Node) ? buttonOf(event) : null;
    if (button) yieldFocus();
    if (!held && !(button && event.type === "pointerdown" && hasSize(event))) return;
    const buttons = event.buttons & (LEFT | RIGHT | MIDDLE);
    const [pressed, released] = [buttons & ~held, held & ~buttons];
    // A plain move with the button up means that we missed the release, as behind a dialog.
    if (released && button && event.button >= 0) {
      if (aim) surface.emit(aim, button);
      else if (rightClicked) surface.emit("flag", rightClicked);
    }
    if (released || pressed) aim = rightClicked = null;
    // Ctrl and a click is a Mac's right button.
    const flags = buttons === RIGHT || (buttons === LEFT && event.ctrlKey);
    if (pressed && !flags) aim = buttons === LEFT ? "tap" : "chord";
    else if (pressed && button?.matches(".closed")) surface.emit("flag", button);
    else if (pressed) rightClicked = button ?? null;
    if (buttons) {
      held = buttons;
      surface.echoUntil = Infinity;
      sink(button);
    } else letGo();
  }

  /** Windows opens the menu as the right button comes up, which may be beyond the board. */
  function dropMenu(menu: Event): void {
    if (performance.now() < surface.echoUntil) menu.preventDefault();
  }

  /** No focus, so that keys go on following the pointer, and no scrolling by the middle button. */
  function keepKeys(down: MouseEvent): void {
    down.preventDefault();
    if (held) (document.activeElement as HTMLElement | null)?.blur();
  }

  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    addEventListener(type, follow, { signal });
  }
  addEventListener("pointercancel", letGo, { signal });
  addEventListener("blur", letGo, { signal });
  addEventListener("contextmenu", dropMenu, { signal });
  board.addEventListener("mousedown", keepKeys, { signal });
}

/** Focus that only a click left behind, as on Hint, would take the keys from the hovered cell. */
function yieldFocus(): void {
  document.querySelector<HTMLElement>("button:focus:not(:focus-visible)")?.blur();
}
