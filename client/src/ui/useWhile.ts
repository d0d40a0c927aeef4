import { untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";

/** Makes something that lasts until `inputs` change or the component goes: then `leaving` aborts. */
export function useWhile<Made>(make: (leaving: AbortSignal) => Made, inputs: unknown[]): Made {
  const [made, life] = useMemo(() => {
    const life = new AbortController();
    return [untracked(() => make(life.signal)), life] as const;
  }, inputs);
  useLayoutEffect(() => () => life.abort(), [life]);
  return made;
}
