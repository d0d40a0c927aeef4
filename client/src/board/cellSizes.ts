// How large a cell is, in pixels, until the player chooses.
import type { Point } from "./scaledBoard";

export const LARGEST_PX = 60;
/** The smallest that can be played, and so the smallest that a desk offers. */
export const SMALLEST_PX = 16;

/** `enough` is worth having if it shows the whole board. `comfortable` is easy to hit. */
const FINGER = { enough: 22, comfortable: 34 };
const MOUSE = { enough: SMALLEST_PX, comfortable: 28 };
/** A mouse gains nothing from a board that is taller than this, and has further to go. */
const TALLEST_FOR_MOUSE_PX = 640;
/** Cells this much smaller are a better price than a little panning. */
const NEARLY = 0.9;

export interface Fit {
  /** The sizes at which the board just fills the width, and the height. */
  fills: Point;
  rows: number;
  isUpright: boolean;
  byFinger: boolean;
}

export const comfortableSize = (byFinger: boolean) => (byFinger ? FINGER : MOUSE).comfortable;

export const wholeSize = (fills: Point) => Math.max(1, Math.min(fills.x, fills.y, LARGEST_PX));

/** The whole board if it can be played so. Else a size that pans one way only, or else both ways. */
export function usualSize({ fills, rows, isUpright, byFinger }: Fit): number {
  const { enough, comfortable } = byFinger ? FINGER : MOUSE;
  const whole = wholeSize(fills);
  if (whole >= enough) {
    const largest = Math.max(comfortable, TALLEST_FOR_MOUSE_PX / rows);
    // Whole pixels draw every cell alike on a screen of few dots.
    return byFinger ? whole : Math.floor(Math.min(whole, largest));
  }
  const oneWay = isUpright ? fills.x : fills.y;
  if (oneWay < SMALLEST_PX) return comfortable;
  return whole >= NEARLY * oneWay ? whole : Math.min(oneWay, comfortable);
}
