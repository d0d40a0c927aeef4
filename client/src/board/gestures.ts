// A finger, a mouse and the keys each have a file. What they share is here.
import type { Cell } from "../engine/types";

/** A tap and a hold depend on the mode. The rest say what they want. */
export type Gesture = "tap" | "hold" | "open" | "flag" | "chord";

/** How long after a pointer has spoken the browser may echo it, as a click or as a menu. */
export const ECHO_MS = 600;

/** What the owner of a board has said about it. It may change with any render. */
export interface Rules {
  holdMs: number;
  holdOpens?: boolean;
  chords?: boolean;
  symbolAt(cell: Cell): string;
  onPaint?(cell: Cell): void;
  onPaintEnd?(): void;
}

/** A board, as the things that press it see it. */
export interface Surface {
  board: HTMLElement;
  /** Aborts when the board goes. */
  signal: AbortSignal;
  rules(): Rules;
  emit(gesture: Gesture, button: HTMLElement): void;
  /** Until this time a click or a menu only repeats a press that has been dealt with. */
  echoUntil: number;
  /** A touch was left to its click. Until this time that click counts, even if a finger has landed. */
  clickDueUntil: number;
  /** A drag is painting, and so will not end in a tap. */
  isPainting: boolean;
}

export function buttonOf({ target }: Pick<Event, "target">): HTMLElement | null | undefined {
  return (target as Element | null)?.closest?.("[role=gridcell]")?.querySelector("button");
}

/** The pointers that screen readers make up have no size. On some phones, nor has a finger. */
export const hasSize = ({ width, height }: PointerEvent) => width >= 1 || height >= 1;

export const cellOf = ({ dataset }: HTMLElement): Cell => ({
  x: Number(dataset.x),
  y: Number(dataset.y),
});

/** Serves screen readers and switches. */
export function watchClicks(surface: Surface): void {
  const { board, signal } = surface;
  function onClick(click: MouseEvent): void {
    click.preventDefault();
    const button = buttonOf(click);
    const now = performance.now();
    const isMeant = now > surface.echoUntil || now < surface.clickDueUntil;
    surface.clickDueUntil = 0;
    if (button && isMeant) surface.emit("tap", button);
  }
  function onMenu(menu: MouseEvent): void {
    menu.preventDefault();
    const button = buttonOf(menu);
    if (button && performance.now() > surface.echoUntil) surface.emit("flag", button);
  }
  board.addEventListener("click", onClick, { signal });
  board.addEventListener("contextmenu", onMenu, { signal });
}
