import { useEffect, useState } from "preact/hooks";
import { persist } from "../api/backoff";

export interface Asked<Answer> {
  answer?: Answer;
  error?: Error;
  offline?: boolean;
}

/** Asks again whenever `key` changes, retrying through outages. A null key asks nothing. */
export function useAnswer<Answer>(key: string | null, ask: () => Promise<Answer>): Asked<Answer> {
  const [state, setState] = useState<Asked<Answer> & { key?: string }>({});
  useEffect(() => {
    if (key === null) return;
    const interest = new AbortController();
    const show = (asked: Asked<Answer>) => interest.signal.aborted || setState({ key, ...asked });
    persist(ask, interest.signal, () => show({ offline: true })).then(
      (answer) => show({ answer }),
      (error) => show({ error }),
    );
    return () => interest.abort();
  }, [key]);
  return state.key === key ? state : {};
}
