import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { store } from "../platform/storage/store";
import {
  dueMistakes,
  keepMistake,
  MISTAKES,
  type Mistake,
  openMistakes,
  reschedule,
  retire,
} from "./mistakes";

const keep = (...grid: string[]) =>
  keepMistake({ grid, mineCount: 2, cell: { x: 0, y: 0 }, cause: "loss" });

/** Tries the mistake on the day that it is due, and returns when it comes back. */
function attempt(ms: number | null): string | undefined {
  vi.setSystemTime(`${openMistakes()[0]?.due}T12:00`);
  reschedule(dueMistakes()[0] as Mistake, ms);
  expect(dueMistakes()).toEqual([]);
  return openMistakes()[0]?.due;
}

beforeEach(() => {
  vi.setSystemTime("2026-03-01T12:00");
  store.slot(MISTAKES, "training:mistakes").write(null);
});
afterEach(() => vi.useRealTimers());

test("a position is kept once and without its marks, and a blank one not at all", () => {
  keep("1F?", "X..");
  keep("1..", "...");
  keep("...", ".F.");
  expect(dueMistakes().map(({ grid }) => grid)).toEqual([["1..", "..."]]);
});

test("it returns at growing intervals, starts over after a miss, and goes once seen at sight", () => {
  keep("1..");
  const slow = 25_000;
  expect([slow, slow, slow, null, 3000, 3000].map(attempt)).toEqual([
    "2026-03-03",
    "2026-03-08",
    "2026-03-20",
    "2026-03-21",
    "2026-03-23",
    undefined,
  ]);
  keep("1..");
  expect(openMistakes()).toEqual([]);
});

test("when the list is full, a learnt one makes room before the oldest does", () => {
  for (let number = 0; number < 200; number++) keep(number.toString(8));
  retire(dueMistakes()[5] as Mistake);
  keep("1.");
  expect([openMistakes().length, openMistakes()[0]?.grid]).toEqual([200, ["0"]]);
  keep("2.");
  expect([openMistakes().length, openMistakes()[0]?.grid]).toEqual([200, ["1"]]);
});
