import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A quick player's next press is already on its way when a game ends. */
const LATE_PRESS_MS = 500;

/** Keeps buttons that have just taken a game's place from the presses that were meant for it. */
export function useDropLatePresses(buttons: RefObject<HTMLElement | null>, isNew?: boolean): void {
  useLayoutEffect(() => {
    const element = buttons.current;
    if (!isNew || !element) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const setDeaf = (isDeaf: boolean) => {
      element.style.pointerEvents = isDeaf ? "none" : "";
    };
    setDeaf(true);
    const timer = setTimeout(() => setDeaf(false), LATE_PRESS_MS);

    // A finger that lands in that time and lifts after it would still click.
    let beganTooEarly = false;
    const noteLanding = () => {
      beganTooEarly = element.style.pointerEvents === "none";
    };
    const dropClick = (click: MouseEvent) => {
      // A click by keyboard has no count.
      const isLate = beganTooEarly && click.detail > 0 && element.contains(click.target as Node);
      beganTooEarly = false;
      if (!isLate) return;
      click.stopPropagation();
      click.preventDefault();
    };
    addEventListener("pointerdown", noteLanding, options);
    addEventListener("click", dropClick, options);
    return () => {
      clearTimeout(timer);
      setDeaf(false);
      listening.abort();
    };
  }, [isNew]);
}
