import type { Point } from "./scaledBoard";
import type { Zoom } from "./zoom";

function fingersOf({ touches }: TouchEvent): { middle: Point; apart: number } | null {
  const [a, b] = [touches[0], touches[1]];
  if (!a || !b) return null;
  return {
    middle: { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 },
    apart: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
  };
}

/** Touch events, because pointer events stop coming once the browser starts to scroll. */
export function watchPinch(view: HTMLElement, zoom: Zoom, signal: AbortSignal): void {
  // Measured from the start of the pinch, so that a slow one gathers no rounding error.
  let pinch: { held: Point; sizePerPixel: number } | null = null;
  function follow(event: TouchEvent): void {
    const fingers = fingersOf(event);
    if (fingers && event.cancelable) event.preventDefault();
    if (fingers && pinch && event.type === "touchmove") {
      zoom.choose(pinch.sizePerPixel * fingers.apart, fingers.middle, pinch.held);
      return;
    }
    pinch = fingers && {
      held: zoom.boardPoint(fingers.middle),
      sizePerPixel: zoom.size / fingers.apart,
    };
    view.classList.toggle("pinching", pinch !== null);
  }
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    view.addEventListener(type, follow, { signal, passive: false });
  }
}

/** Ctrl and the wheel zoom. The wheel alone is left to the browser, which pans. */
export function watchWheel(view: HTMLElement, zoom: Zoom, signal: AbortSignal): void {
  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    // A trackpad's pinch comes as many small steps, and a wheel's notch as one of about 100.
    const step = Math.max(-20, Math.min(20, event.deltaY));
    zoom.choose(zoom.size * Math.exp(-step / 100), { x: event.clientX, y: event.clientY });
  }
  view.addEventListener("wheel", onWheel, { signal, passive: false });
}
