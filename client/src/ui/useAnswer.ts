import { type Asked, asking } from "../platform/api/asking";
import { useWhile } from "./useWhile";

/** Asks again whenever `key` changes, retrying through outages. A null key asks nothing. */
export function useAnswer<Answer>(key: string | null, ask: () => Promise<Answer>): Asked<Answer> {
  return useWhile((leaving) => asking(() => key, ask, leaving), [key]).value;
}
