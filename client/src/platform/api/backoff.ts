import { Outage } from "./call";

const FIRST_MS = 400;
const LONGEST_MS = 8000;

/** How long to wait after this many failures in a row. Jitter keeps players from coming back as one. */
export function backoffMs(failures: number, outage: Outage): number {
  const wait = Math.min(FIRST_MS * 2 ** (failures - 1), LONGEST_MS);
  return Math.max(outage.retryAfterMs, wait * (0.75 + Math.random() / 4));
}

/** Tries until there is an answer or a refusal, or `signal` says that nobody waits any more. */
export async function untilAnswered<Answer>(
  request: () => Promise<Answer>,
  signal: AbortSignal,
  onOutage: () => void,
): Promise<Answer> {
  for (let failures = 1; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Outage) || signal.aborted) throw error;
      onOutage();
      await new Promise((resolve) => setTimeout(resolve, backoffMs(failures, error)));
      signal.throwIfAborted();
    }
  }
}
