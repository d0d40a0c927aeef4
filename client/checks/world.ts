// Stand-ins for a browser's storage and for the server, for the tests of game/.

import { bbbv, play } from "../src/engine/rules";
import { closedGrid, symbolAt } from "../src/engine/symbols";
import type { Cell } from "../src/engine/types";
import type { Board, Move, Position } from "../src/platform/api/types";

export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** As in a browser, its items are its own enumerable properties. */
export function fakeStorage(items: Record<string, string> = {}): Storage {
  const storage = Object.create({
    getItem: (name: string) => storage[name] ?? null,
    setItem: (name: string, text: string) => Object.assign(storage, { [name]: text }),
    removeItem: (name: string) => delete storage[name],
  });
  return Object.assign(storage, items);
}

const SIDE = 5;
export const CELLS: Cell[] = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  x: at % SIDE,
  y: Math.floor(at / SIDE),
}));
/** Every board has these. Its start, at the top left, opens all but the last two rows. */
export const MINES: Cell[] = [
  { x: 1, y: 3 },
  { x: 3, y: 3 },
  { x: 2, y: 4 },
];
export const LAYOUT = [".....", ".....", ".....", ".*.*.", "..*.."];
export const isMine = ({ x, y }: Cell) => MINES.some((mine) => mine.x === x && mine.y === y);

export function boardNamed(id: string): Board {
  const rules = { chording: true, question_marks: true, flags_stop_cascade: false };
  const size = { width: SIDE, height: SIDE, mine_count: MINES.length };
  const fair = { start: { x: 0, y: 0 }, no_guess: true, grade: "easy" as const };
  return { id, kind: /^\d/.test(id) ? "daily" : "classic", ...size, ...fair, rules };
}

export function positionAfter(grid: string[] | null, moves: Move[]): Position {
  const layout = { width: SIDE, height: SIDE, mines: MINES };
  const played = play(layout, grid ?? closedGrid(layout), moves);
  const result = played.status === "playing" ? null : { mines: MINES, bbbv: bbbv(layout) };
  return { ...played, result, safe_count: CELLS.length - MINES.length, mines_left: 0 };
}

/** The first cell that a helper can act on, and the moves that it makes. */
export function helperMoves(helper: string, grid: string[]): Move[] {
  const isFlagging = helper === "flag-mine";
  const cell = CELLS.find((each) =>
    isFlagging
      ? isMine(each) && ".?".includes(symbolAt(grid, each))
      : !isMine(each) && ".?F".includes(symbolAt(grid, each)),
  );
  if (!cell) return [];
  const opening: Move["action"][] = symbolAt(grid, cell) === "F" ? ["clear", "open"] : ["open"];
  return (isFlagging ? ["flag" as const] : opening).map((action) => ({ action, ...cell }));
}

export function reply(status: number, body: unknown, type = "application/json"): Response {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  // Only what the client reads. A real Response would take the fake timers many turns to read.
  const headers = { get: (name: string) => (name === "Content-Type" ? type : null) };
  const json = async () => JSON.parse(text);
  return { ok: status < 300, status, headers, json } as Response;
}

export const problem = (status: number, code: string) =>
  reply(status, { code, detail: code }, "application/problem+json");

/** What the server answers to a move or a helper. */
export function serve(url: string, { body }: RequestInit): Response {
  const { grid, moves } = JSON.parse(body as string);
  const helper = /helpers\/([\w-]+)/.exec(url)?.[1];
  if (!helper) return reply(200, positionAfter(grid, moves));
  const made = helperMoves(helper, grid);
  if (!made[0]) return problem(409, "no-certain-cell");
  const cell = { x: made[0].x, y: made[0].y };
  return reply(200, { cell, steps: [], position: positionAfter(grid, made) });
}
