// How far fingers may move before they mean something other than a press.

/** A place on the screen, in pixels. */
export interface Spot {
  x: number;
  y: number;
}

/** Where one finger was, and where it is now. */
export interface Travel {
  from: Spot;
  to: Spot;
}

/** No finger lands and lifts in exactly one place. */
const SLOP_PX = 10;
/** Larger, because the unsteadiness of two thumbs adds up. */
const PINCH_PX = 16;

export const pixelsBetween = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

export const hasStrayed = ({ from, to }: Travel) => pixelsBetween(from, to) > SLOP_PX;

/** Whether a finger has gone too far to be a press, while another finger is down too. */
export const hasTravelled = ({ from, to }: Travel) => pixelsBetween(from, to) > PINCH_PX;

/** Two fingers are two presses until one of them travels, or they move together or apart. */
export function isPinch(first: Travel, second: Travel): boolean {
  const spread = pixelsBetween(first.to, second.to) - pixelsBetween(first.from, second.from);
  return hasTravelled(first) || hasTravelled(second) || Math.abs(spread) > PINCH_PX;
}
