import { useLayoutEffect } from "preact/hooks";
import { gameKey } from "../../board/keyboard";

/** Calls `act` when one of these keys, in lower case, is pressed for the game. */
export function useGameKeys(keys: string[], act: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!event.repeat && keys.includes(gameKey(event))) act();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [act]);
}
