// How long a game's clicks took, and which of them were slow for this player.

/** A pause is long by this player's own pace. */
export const PAUSE_PACES = 3;
/** However fast the player, a shorter wait is no pause. */
const LEAST_SLOW_MS = 1000;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * The median time between two clicks. One tap may set several flags, which are logged at the same
 * moment and are one move, so waits of 0 are left out.
 */
export function paceOf(waits: number[]): number {
  const sorted = waits.filter((ms) => ms > 0).sort((a, b) => a - b);
  return sorted[(sorted.length - 1) >> 1] ?? 0;
}

/** The shortest wait that is slow at this pace. */
export const slowMsAt = (pace: number) => Math.max(LEAST_SLOW_MS, PAUSE_PACES * pace);
