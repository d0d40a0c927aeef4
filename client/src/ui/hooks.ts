// Ways for a component to follow what changes outside it.
import { signal, untracked } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Asked, asking } from "../platform/api/asking";

/** Makes something that lasts until `inputs` change or the component goes: then `leaving` aborts. */
export function useWhile<Made>(make: (leaving: AbortSignal) => Made, inputs: unknown[]): Made {
  const [made, life] = useMemo(() => {
    const life = new AbortController();
    return [untracked(() => make(life.signal)), life] as const;
  }, inputs);
  useLayoutEffect(() => () => life.abort(), [life]);
  return made;
}

/** Asks again whenever `key` changes, retrying through outages. A null key asks nothing. */
export function useAnswer<Answer>(key: string | null, ask: () => Promise<Answer>): Asked<Answer> {
  return useWhile((leaving) => asking(() => key, ask, leaving), [key]).value;
}

/** Renders the component again whenever `read` gives something new. */
export function useTick<Value>(read: () => Value): Value {
  const [, setSeen] = useState<Value>();
  useEffect(() => {
    const timer = setInterval(() => setSeen(read()), 200);
    return () => clearInterval(timer);
  }, [read]);
  return read();
}

/** Whether a media query matches, as it changes. */
export function mediaSignal(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
