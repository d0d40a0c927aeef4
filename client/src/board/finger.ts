// Taps and holds, by fingers and pens. Each finger has its own press. When a gesture could mean two
// things it does nothing, because a press that is lost costs a moment and a wrong one the game.

import { hasStrayed, isPinch, type Spot, type Travel } from "../ui/travel";
import { buttonOf, cellOf, ECHO_MS, type Gesture, hasSize, type Surface } from "./gestures";
import { canPanFrom, watchCoasting } from "./scrolling";

/** Two fingers that land this close in time, and then both stay, are about to pinch. */
const TOGETHER_MS = 120;
/** The touch that a screen reader makes up is over within this time. */
const MADE_UP_TOUCH_MS = 200;
// A value of `PointerEvent.button`.
const PEN_SIDE_BUTTON = 2;

/** A finger or a pen that is down, anywhere on the page. */
interface Contact {
  down: PointerEvent;
  landedAt: number;
  /** The cell that it landed on, if any. */
  button: HTMLElement | null;
  now: Spot;
  /** Where it was when the latest finger landed. A pinch is measured from there. */
  beforePinch: Spot;
  /** No other finger has been down at the same time. */
  isAlone: boolean;
}

/** A contact on a cell that may still become a tap or a hold. */
interface Press {
  contact: Contact;
  button: HTMLElement;
  /** What the cell showed when the finger landed. */
  symbol: string;
  timer: number;
  isLongEnoughToHold: boolean;
}

const travelOf = ({ down, now }: Contact): Travel => ({ from: down, to: now });
const pinchTravelOf = ({ beforePinch, now }: Contact): Travel => ({ from: beforePinch, to: now });

/** A finger on a board that pans has no room to slip: its movement is the start of a pan. */
const maySlip = ({ contact, button }: Press) =>
  contact.down.pointerType === "pen" || !canPanFrom(button);

function isOnItsCell({ contact: { now }, button }: Press): boolean {
  const { left, right, top, bottom } = (button.parentElement ?? button).getBoundingClientRect();
  return now.x >= left && now.x <= right && now.y >= top && now.y <= bottom;
}

/** VoiceOver sends a brief touch of no size, maybe to the wrong cell, before its true click. */
function mayBeScreenReader(contact: Contact, lastedMs: number): boolean {
  const isBriefAndStill = lastedMs < MADE_UP_TOUCH_MS && !hasStrayed(travelOf(contact));
  return !hasSize(contact.down) && contact.isAlone && isBriefAndStill;
}

class Fingers {
  /** Both by `pointerId`, in the order of landing. */
  private readonly contacts = new Map<number, Contact>();
  private readonly presses = new Map<number, Press>();
  private readonly isCoasting: () => boolean;

  constructor(private readonly surface: Surface) {
    this.isCoasting = watchCoasting(surface);
  }

  land(down: PointerEvent): void {
    const { surface, contacts } = this;
    if (down.pointerType === "mouse") return;
    if (down.isPrimary) this.forgetMissedLifts(down.pointerType);
    for (const other of contacts.values()) {
      other.isAlone = false;
      other.beforePinch = other.now;
    }
    const button = (surface.board.contains(down.target as Node) && buttonOf(down)) || null;
    const isAlone = down.isPrimary && contacts.size === 0;
    const contact = {
      down,
      landedAt: down.timeStamp,
      button,
      now: down,
      beforePinch: down,
      isAlone,
    };
    contacts.set(down.pointerId, contact);
    if (!button) return;
    surface.echoUntil = Infinity;
    if (down.button === PEN_SIDE_BUTTON) surface.emit("flag", button);
    else if (down.button === 0 && !this.isCoasting()) this.begin(contact, button);
  }

  move(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    contact.now = event;
    const isPinching = [...this.contacts.values()].some(
      (other) => other !== contact && isPinch(pinchTravelOf(contact), pinchTravelOf(other)),
    );
    if (isPinching) this.dropPresses();
    const press = this.presses.get(event.pointerId);
    if (!press) return;
    const hasLeft = hasStrayed(travelOf(contact)) && !(maySlip(press) && isOnItsCell(press));
    if (hasLeft) this.drop(press);
    else if (event.button === PEN_SIDE_BUTTON) this.finish(press, "flag");
  }

  lift(up: PointerEvent): void {
    const contact = this.contacts.get(up.pointerId);
    if (!contact) return;
    this.move(up);
    this.forget(contact);
    const press = this.presses.get(up.pointerId);
    if (!press) return;
    const lastedMs = up.timeStamp - contact.landedAt;
    // On a busy page the timer may be late, and a hold must not then be taken for a tap.
    if (press.isLongEnoughToHold || lastedMs >= this.surface.rules().holdMs) {
      if (this.isPartOfDoubtfulHold(press)) this.dropPresses();
      else this.finish(press, "hold");
      this.settleHolds();
    } else if (mayBeScreenReader(contact, lastedMs)) {
      // The browser's click follows, on the right cell for a finger and a screen reader alike.
      this.drop(press);
      this.surface.echoUntil = 0;
      this.surface.clickDueUntil = performance.now() + ECHO_MS;
    } else {
      // A hold that waited for this press was made before it.
      this.drop(press);
      this.settleHolds();
      this.emit(press, "tap");
    }
  }

  /** The browser has taken the finger, to scroll or for a gesture of the system's. */
  cancel({ pointerId }: PointerEvent): void {
    const contact = this.contacts.get(pointerId);
    const press = this.presses.get(pointerId);
    if (contact) this.forget(contact);
    if (press) this.drop(press);
  }

  dropPresses(): void {
    for (const press of this.presses.values()) this.drop(press);
  }

  /**
   * Once the browser starts a scroll, even of nothing, it reports no pointer until every finger has
   * lifted. So it is not given a press that slips, nor a thumb that rolls where it rests.
   */
  keepFromBrowser(move: TouchEvent): void {
    const isPressKept = [...this.presses.values()].some(
      (press) => !press.contact.isAlone || maySlip(press),
    );
    if (move.cancelable && (isPressKept || this.isOneFingerRolling())) move.preventDefault();
  }

  /** Spares a slow phone the mouse events, and the change of focus, that would follow each tap. */
  dropEcho(end: TouchEvent): void {
    const isClickDue = performance.now() < this.surface.clickDueUntil;
    if (end.cancelable && !isClickDue) end.preventDefault();
  }

  private isOneFingerRolling(): boolean {
    const [only, another] = this.contacts.values();
    if (!only || another || !hasStrayed(travelOf(only))) return false;
    const target = only.down.target as Element;
    // A slider is moved by dragging.
    return !target.matches("input") && !canPanFrom(target);
  }

  private begin(contact: Contact, button: HTMLElement): void {
    const { holdMs, symbolAt } = this.surface.rules();
    // Only this timer makes a hold, never the menu event that Android sends at a time of its own.
    const timer = window.setTimeout(() => {
      press.isLongEnoughToHold = true;
      this.settleHolds();
    }, holdMs);
    const symbol = symbolAt(cellOf(button));
    const press: Press = { contact, button, symbol, timer, isLongEnoughToHold: false };
    this.presses.set(contact.down.pointerId, press);
    button.dataset.pressed = "";
  }

  /** A hold waits for a younger press, which may turn out to be the other half of a pinch. */
  private settleHolds(): void {
    const presses = [...this.presses.values()];
    if (!presses.every((press) => press.isLongEnoughToHold)) return;
    if (presses.some((press) => this.isPartOfDoubtfulHold(press))) this.dropPresses();
    else for (const press of presses) this.finish(press, "hold");
  }

  /** Two fingers that both stay may be two holds, or a pinch that has not begun to move. */
  private isPartOfDoubtfulHold(press: Press): boolean {
    const { holdOpens } = this.surface.rules();
    const landedAt = ({ contact }: Press) => contact.landedAt;
    return [...this.presses.values()].some(
      (other) =>
        other !== press && (holdOpens || Math.abs(landedAt(other) - landedAt(press)) < TOGETHER_MS),
    );
  }

  private finish(press: Press, gesture: Gesture): void {
    this.drop(press);
    this.emit(press, gesture);
  }

  private drop({ contact, button, timer }: Press): void {
    this.presses.delete(contact.down.pointerId);
    clearTimeout(timer);
    delete button.dataset.pressed;
  }

  private emit({ button, symbol }: Press, gesture: Gesture): void {
    const { surface } = this;
    surface.clickDueUntil = 0;
    // The other thumb may have opened this cell meanwhile, and a tap on a number would chord.
    if (surface.rules().symbolAt(cellOf(button)) === symbol) surface.emit(gesture, button);
  }

  private forget(contact: Contact): void {
    this.contacts.delete(contact.down.pointerId);
    const isBoardTouched = [...this.contacts.values()].some(({ button }) => button);
    if (contact.button && !isBoardTouched) this.surface.echoUntil = performance.now() + ECHO_MS;
  }

  /** A primary pointer is the only one of its type, so any other must have lifted unheard. */
  private forgetMissedLifts(pointerType: string): void {
    for (const { down } of this.contacts.values()) {
      if (down.pointerType === pointerType) this.cancel(down);
    }
  }
}

export function watchFingers(surface: Surface): void {
  const { board, signal } = surface;
  const fingers = new Fingers(surface);
  // On the window, to notice a finger beside the board, and a lift beyond its edge.
  addEventListener("pointerdown", (event) => fingers.land(event), { signal });
  addEventListener("pointermove", (event) => fingers.move(event), { signal });
  addEventListener("pointerup", (event) => fingers.lift(event), { signal });
  addEventListener("pointercancel", (event) => fingers.cancel(event), { signal });
  const cancelling = { signal, passive: false };
  addEventListener("touchmove", (event) => fingers.keepFromBrowser(event), cancelling);
  board.addEventListener("touchend", (event) => fingers.dropEcho(event), { signal });
  signal.addEventListener("abort", () => fingers.dropPresses());
}
