import { hasStrayed } from "./travel";

/** A finger that stays longer is resting on the control. */
const LONGEST_TAP_MS = 350;
/** A board reads the presses on its cells for itself. */
const CONTROLS = "a[href], button:not([role=gridcell] button)";

/**
 * A browser makes no click of a tap if another finger was down at any time during it. In a game
 * that is played with two thumbs, a button such as Flag must take that tap all the same.
 */
export function allowOverlappingTaps(): void {
  const touches = new Map<number, { down: PointerEvent; isAlone: boolean }>();

  function land(down: PointerEvent): void {
    if (down.pointerType !== "touch") return;
    for (const other of touches.values()) other.isAlone = false;
    touches.set(down.pointerId, { down, isAlone: down.isPrimary });
  }

  function lift(up: PointerEvent): void {
    const touch = touches.get(up.pointerId);
    touches.delete(up.pointerId);
    if (!touch || touch.isAlone || up.type === "pointercancel") return;
    const { down } = touch;
    const target = down.target as Element;
    const control = target.closest<HTMLElement>(CONTROLS);
    const isBrief = up.timeStamp - down.timeStamp < LONGEST_TAP_MS;
    if (!control || !isBrief || hasStrayed({ from: down, to: up })) return;
    // A browser that does make a click of it must not press the control a second time.
    target.addEventListener("touchend", (end) => end.preventDefault(), { once: true });
    control.click();
  }

  addEventListener("pointerdown", land);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}
