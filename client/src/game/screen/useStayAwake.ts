import { useEffect, useState } from "preact/hooks";

/** After this long with no move the player has left, and the screen may sleep. */
const LONGEST_THOUGHT_MS = 5 * 60_000;

/** Keeps the screen from dimming while the player thinks. `moves` grows as they play. */
export function useStayAwake(isPlaying: boolean, moves: number): void {
  const [hasLeft, setHasLeft] = useState(false);
  useEffect(() => {
    setHasLeft(false);
    const timer = setTimeout(() => setHasLeft(true), LONGEST_THOUGHT_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, moves]);

  const isWanted = isPlaying && !hasLeft;
  useEffect(() => {
    if (!isWanted) return;
    // There is no wake lock over plain HTTP, and a phone that is saving power refuses it.
    const request = navigator.wakeLock?.request("screen").catch(() => null);
    return () => void request?.then((lock) => lock?.release());
  }, [isWanted]);
}
