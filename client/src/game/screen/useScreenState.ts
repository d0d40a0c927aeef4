import type { Game } from "../../platform/storage/schemas";
import { useWhile } from "../../ui/useWhile";
import type { Queue } from "../queue";
import { Session } from "../session";
import { ScreenState } from "./state";

/** Seats the player at a queue's game for as long as the component lives. */
export function useScreenState(queue: Queue, blank: () => Game): ScreenState {
  return useWhile(
    (signal) => {
      const session = new Session(queue, blank());
      const follow = () => session.setWatched(document.visibilityState === "visible");
      document.addEventListener("visibilitychange", follow, { signal });
      addEventListener("pageshow", follow, { signal });
      addEventListener("pagehide", () => session.setWatched(false), { signal });
      signal.addEventListener("abort", () => session.close());
      follow();
      return new ScreenState(session);
    },
    [queue],
  );
}
