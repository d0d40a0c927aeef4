import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../play/session";

/** Ties a session to the page for as long as the component lives. */
export function useSession(create: () => Session): Session {
  const session = useMemo(create, []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const follow = () => session.setWatched(document.visibilityState === "visible");
    document.addEventListener("visibilitychange", follow, { signal });
    addEventListener("pageshow", follow, { signal });
    addEventListener("pagehide", () => session.setWatched(false), { signal });
    addEventListener("online", () => session.send(), { signal });
    follow();
    return () => {
      listening.abort();
      session.close();
    };
  }, [session]);
  return session;
}
