const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

/** Drops the rest of a double tap, whichever control or cell is under the finger by then. */
export function dropSecondTap(first: MouseEvent): void {
  // A click by keyboard has no count, and no place.
  if (!first.detail) return;
  const watch = new AbortController();
  const drop = (next: MouseEvent) => {
    const isSoon = next.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
    const isSecond = isSoon && Math.hypot(next.x - first.x, next.y - first.y) < DOUBLE_TAP_PX;
    if (!isSecond || next.type === "click") watch.abort();
    if (!isSecond) return;
    next.stopPropagation();
    next.preventDefault();
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, drop, { capture: true, signal: watch.signal });
  }
}
