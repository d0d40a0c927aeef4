// What the browser's own scrolling means for a finger on the board.
import type { Surface } from "./gestures";

const COAST_MS = 80;

function scrolls(element: Element): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
  if (scrollWidth <= clientWidth && scrollHeight <= clientHeight) return false;
  const isPage = element === document.scrollingElement;
  return isPage || /auto|scroll/.test(getComputedStyle(element).overflow);
}

/** Whether a drag that begins on this element would move anything. */
export function canPanFrom(start: Element): boolean {
  const isPageZoomedIn = (visualViewport?.scale ?? 1) > 1;
  if (isPageZoomedIn) return true;
  for (let element: Element | null = start; element; element = element.parentElement) {
    if (scrolls(element)) return true;
  }
  return false;
}

/** Whether the board is still gliding after a flick. A touch then only means "stop". */
export function watchCoasting({ board, signal }: Surface): () => boolean {
  let panned = false;
  let coastUntil = 0;
  let movedAt = -COAST_MS;
  const onPanStart = () => {
    panned = true;
  };
  const onLift = () => {
    if (panned) coastUntil = performance.now() + COAST_MS;
    panned = false;
  };
  const onScroll = () => {
    if (performance.now() > coastUntil) return;
    movedAt = performance.now();
    coastUntil = movedAt + COAST_MS;
  };
  board.addEventListener("pointercancel", onPanStart, { signal });
  board.addEventListener("touchend", onLift, { signal });
  addEventListener("scroll", onScroll, { signal, capture: true });
  return () => performance.now() - movedAt < COAST_MS;
}
