import type * as T from "./types";

const TIMEOUT_MS = 12_000;

/** The server said no, and would say it again. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

/** No usable answer came. The same request may well work later. */
export class Outage extends Error {
  constructor(readonly retryAfterMs = 0) {
    super("outage");
  }
}

async function call<Answer>(path: string, body?: object): Promise<Answer> {
  const isFile = body instanceof Blob;
  const response = await fetch(`/v1/${path}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && {
      method: "POST",
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? body : JSON.stringify(body),
    }),
  }).catch(() => null);
  if (!response || response.status === 429 || response.status >= 500) {
    throw new Outage(1000 * (Number(response?.headers.get("Retry-After")) || 0));
  }
  const answer = await response.json().catch(() => null);
  if (!response.ok) {
    const problem: Partial<T.Problem> = answer ?? {};
    throw new Refusal(problem.code ?? "", problem.detail ?? `HTTP ${response.status}`);
  }
  // A cut connection, or the sign-in page of a hotel's network.
  if (!answer) throw new Outage();
  return answer;
}

const boardPath = (id: string) => `boards/${encodeURIComponent(id)}`;

export const api = {
  daily: (zone: string) => call<T.Daily>(`daily?tz=${encodeURIComponent(zone)}`),
  board: (id: string) => call<T.Board>(boardPath(id)),
  deal: (request: T.DealRequest) => call<T.Deal>("boards", request),
  importBoard: (file: Blob) => call<T.Board>("boards/import", file),
  moves: (id: string, grid: string[], moves: T.Move[]) =>
    call<T.Position>(`${boardPath(id)}/moves`, { grid, moves }),
  helper: (id: string, helper: T.Helper, grid: string[]) =>
    call<T.Help>(`${boardPath(id)}/helpers/${helper}`, { grid }),
  analysis: (grid: string[], mineCount: number) =>
    call<T.Analysis>("analysis", { grid, mine_count: mineCount }),
  review: (id: string, moves: T.Move[]) => call<T.Review>(`${boardPath(id)}/review`, { moves }),
};
