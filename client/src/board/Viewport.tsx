import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SLOP_PX } from "./gestures";
import { CELL_PX, type Point, type Zoom } from "./zoom";
import "./viewport.css";

function fingersOf({ touches }: TouchEvent): { middle: Point; apart: number } | null {
  const [a, b] = [touches[0], touches[1]];
  if (!a || !b) return null;
  return {
    middle: { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 },
    apart: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
  };
}

/** Touch events, because pointer events stop coming once the browser starts to scroll. */
function watchPinch(view: HTMLElement, zoom: Zoom, signal: AbortSignal): void {
  // Measured from the start of the pinch, so that a slow one gathers no rounding error.
  let pinch: { held: Point; scalePerPixel: number } | null = null;
  function follow(event: TouchEvent): void {
    const fingers = fingersOf(event);
    if (fingers && event.cancelable) event.preventDefault();
    if (fingers && pinch && event.type === "touchmove") {
      zoom.zoomTo(pinch.scalePerPixel * fingers.apart, fingers.middle, pinch.held);
      return;
    }
    pinch = fingers && {
      held: zoom.boardPoint(fingers.middle),
      scalePerPixel: zoom.scale / fingers.apart,
    };
    view.classList.toggle("pinching", pinch !== null);
  }
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    view.addEventListener(type, follow, { signal, passive: false });
  }
}

function watchMouse(view: HTMLElement, zoom: Zoom, signal: AbortSignal): void {
  let drag: { from: PointerEvent; left: number; top: number } | null = null;
  function onDown(event: PointerEvent): void {
    const isDrag = event.pointerType === "mouse" && event.button === 0;
    drag = isDrag ? { from: event, left: view.scrollLeft, top: view.scrollTop } : null;
  }
  function onMove(event: PointerEvent): void {
    if (!(event.buttons & 1)) drag = null;
    if (!drag) return;
    const [across, down] = [event.clientX - drag.from.clientX, event.clientY - drag.from.clientY];
    if (Math.hypot(across, down) > SLOP_PX) view.scrollTo(drag.left - across, drag.top - down);
  }
  function onWheel(event: WheelEvent): void {
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    const factor = Math.exp(
      -Math.max(-100, Math.min(100, event.deltaY * (event.ctrlKey ? 5 : 1))) / 500,
    );
    zoom.zoomTo(zoom.scale * factor, { x: event.clientX, y: event.clientY });
  }
  view.addEventListener("pointerdown", onDown, { signal });
  addEventListener("pointermove", onMove, { signal });
  view.addEventListener("wheel", onWheel, { signal, passive: false });
}

/** Give it a new key when the board inside changes shape. */
export function Viewport({ zoom, children }: { zoom: Zoom; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = element.current as HTMLElement;
    const listening = new AbortController();
    zoom.attach(view);
    watchPinch(view, zoom, listening.signal);
    watchMouse(view, zoom, listening.signal);
    const resizes = new ResizeObserver(() => zoom.refit());
    resizes.observe(view, { box: "border-box" });
    return () => {
      listening.abort();
      resizes.disconnect();
    };
  }, [zoom]);
  return (
    <div ref={element} class="viewport" style={{ "--cell": `${CELL_PX}px` }}>
      <div class="frame">{children}</div>
    </div>
  );
}
