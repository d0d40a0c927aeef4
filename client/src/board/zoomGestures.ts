import { hasTravelled, isPinch, pixelsBetween, type Spot } from "../ui/travel";
import type { Zoom } from "./zoom";

const TOUCH_EVENTS = ["touchstart", "touchmove", "touchend", "touchcancel"] as const;

type Pair = [Spot, Spot];

const fingersIn = (view: HTMLElement, { touches }: TouchEvent): Spot[] =>
  [...touches]
    .filter(({ target }) => view.contains(target as Node))
    .map(({ clientX, clientY }) => ({ x: clientX, y: clientY }));

/** A thumb that rests elsewhere on the page is not half of a pinch. */
function pairIn(view: HTMLElement, event: TouchEvent): Pair | null {
  const [first, second] = fingersIn(view, event);
  return first && second ? [first, second] : null;
}

const middleOf = ([a, b]: Pair): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const gapOf = ([a, b]: Pair) => Math.max(1, pixelsBetween(a, b));

/** Touch events, because pointer events stop coming once the browser starts to scroll. */
export function watchPinch(view: HTMLElement, zoom: Zoom, signal: AbortSignal): void {
  /** Where the two fingers were when the second landed. Until they move they are two presses. */
  let landed: Pair | null = null;
  // Measured from the start of the pinch, so that a slow one gathers no rounding error.
  let pinch: { held: Spot; sizePerPixel: number } | null = null;

  function follow(event: TouchEvent): void {
    const pair = pairIn(view, event);
    if (pair && event.cancelable) event.preventDefault();
    if (!pair || !landed || event.type !== "touchmove") {
      landed = pair;
      pinch = null;
    } else if (pinch) {
      zoom.choose(pinch.sizePerPixel * gapOf(pair), middleOf(pair), pinch.held);
    } else if (isPinch({ from: landed[0], to: pair[0] }, { from: landed[1], to: pair[1] })) {
      pinch = { held: zoom.boardPoint(middleOf(pair)), sizePerPixel: zoom.size / gapOf(pair) };
    }
    view.classList.toggle("pinching", pinch !== null);
  }
  for (const type of TOUCH_EVENTS) view.addEventListener(type, follow, { signal, passive: false });
}

/** A browser does not scroll the view for one finger while a thumb rests elsewhere, so this does. */
export function watchPanBesideThumb(view: HTMLElement, signal: AbortSignal): void {
  /** Where the finger landed, and then where it has panned to. */
  let last: Spot | undefined;
  let isPanning = false;

  function follow(event: TouchEvent): void {
    const [finger, another] = fingersIn(view, event);
    const isBesideThumb = finger && !another && event.touches.length > 1;
    if (!isBesideThumb || !last || event.type !== "touchmove") {
      last = finger;
      isPanning = false;
      return;
    }
    // One that cannot be cancelled is part of a scroll that the browser began before the thumb came.
    if (!event.cancelable) return;
    event.preventDefault();
    isPanning ||= hasTravelled({ from: last, to: finger });
    if (!isPanning) return;
    view.scrollBy(last.x - finger.x, last.y - finger.y);
    last = finger;
  }
  for (const type of TOUCH_EVENTS) view.addEventListener(type, follow, { signal, passive: false });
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
