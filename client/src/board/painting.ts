// A drag over a board that is being edited. A press that stays in its place is still a tap.

import { hasStrayed, pixelsBetween, type Spot } from "../ui/travel";
import { buttonOf, cellOf, type Surface } from "./gestures";

/** Less than the smallest cell, so that a quick drag skips none. */
const STEP_PX = 6;

interface Stroke {
  down: PointerEvent;
  first: HTMLElement;
  /** How far it has been painted. */
  reached: Spot;
  /** The cell that was painted last. Null until the pointer has moved far enough to be a drag. */
  last: HTMLElement | null;
}

export function watchPainting(surface: Surface): void {
  const { board, signal, rules } = surface;
  let stroke: Stroke | null = null;

  function paint(current: Stroke, button?: HTMLElement | null): void {
    if (!button || button === current.last || !board.contains(button)) return;
    current.last = button;
    rules().onPaint?.(cellOf(button));
  }

  function finish(): void {
    if (stroke?.last) rules().onPaintEnd?.();
    stroke = null;
    surface.isPainting = false;
  }

  function land(down: PointerEvent): void {
    // A second finger ends the stroke, and the two may then pinch.
    finish();
    const first = board.contains(down.target as Node) && buttonOf(down);
    if (!rules().onPaint || !first || !down.isPrimary || down.button !== 0) return;
    stroke = { down, first, reached: down, last: null };
  }

  function move(to: PointerEvent): void {
    if (stroke?.down.pointerId !== to.pointerId) return;
    // The release was missed, as behind a dialog.
    if (!to.buttons) {
      finish();
      return;
    }
    if (!stroke.last) {
      if (!hasStrayed({ from: stroke.down, to })) return;
      surface.isPainting = true;
      paint(stroke, stroke.first);
    }
    const from = stroke.reached;
    const steps = Math.ceil(pixelsBetween(from, to) / STEP_PX);
    for (let step = 1; step <= steps; step++) {
      const x = from.x + ((to.x - from.x) * step) / steps;
      const y = from.y + ((to.y - from.y) * step) / steps;
      paint(stroke, buttonOf({ target: document.elementFromPoint(x, y) }));
    }
    stroke.reached = to;
  }

  addEventListener("pointerdown", land, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", finish, { signal });
  addEventListener("pointercancel", finish, { signal });
}
