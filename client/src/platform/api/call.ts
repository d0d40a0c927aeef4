import { type GenericSchema, is } from "valibot";
import { BASE } from "../site";
import { t } from "../words/words";
import type { Problem } from "./types";

const TIMEOUT_MS = 12_000;

/** Every code that the server gives with a 4xx, but for `rate-limited`. A test compares them. */
const REFUSALS =
  /^(invalid-request|unknown-board|not-found|method-not-allowed|grid-mismatch|game-over|game-not-over|no-certain-cell|too-large|unsupported-media-type|bad-grid|outside-board|move-not-allowed|too-many-mines|impossible-position|unknown-time-zone|bad-grade|bad-file)$/;

/** The server said no, and would say it again. Its message is in the page's language. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(t("refusal", { code: problem.code, detail: problem.detail }));
  }
}

/** No usable answer came. The same request may well work later. */
export class Outage extends Error {
  constructor(readonly retryAfterMs = 0) {
    super("outage");
  }
}

export const isRefusal = (error: unknown, code: string) =>
  error instanceof Refusal && error.problem.code === code;

/**
 * Proxies and sign-in pages answer too, with any status. So an answer counts only if it has this
 * `shape`, and a refusal only if it is one of ours. All else is an outage.
 */
export async function call<Answer>(
  path: string,
  shape: GenericSchema,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  const isFile = body instanceof Blob;
  const response = await fetch(`${BASE}/v1/${path}`, {
    // A browser too old for this has been told so, and plays on with no time limit.
    signal: AbortSignal.timeout?.(timeoutMs),
    ...(body && {
      method: "POST",
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? body : JSON.stringify(body),
    }),
  }).catch(() => null);
  if (!response) throw new Outage();
  const { ok, status, headers } = response;
  const answer = await response.json().catch(() => null);
  if (ok && is(shape, answer)) return answer as Answer;
  const isProblem = headers.get("Content-Type")?.startsWith("application/problem+json");
  if (status >= 400 && status < 500 && isProblem && REFUSALS.test(answer?.code)) {
    throw new Refusal(answer);
  }
  throw new Outage(1000 * (Number(headers.get("Retry-After")) || 0));
}

export const boardPath = (id: string) => `boards/${encodeURIComponent(id)}`;
