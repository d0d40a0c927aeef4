import { expect, test } from "vitest";
import type { Click } from "../game/log";
import type { Board, Review } from "../platform/api/types";
import { costsOf } from "./habits";

const EASY = { verdict: "proven", technique: "single" };
const FLAG = { verdict: "mark" };
const PAIR = { verdict: "proven", technique: "pair", pattern: "1-2" };

type Played = [waitMs: number, judged: object];

/** A first opening and ten easy moves of 500 ms, and then these from index 11 on. */
function costsAfter(played: Played[], found: object = {}, chording = true) {
  const all: Played[] = [[0, EASY], ...Array(10).fill([500, EASY]), ...played];
  let ms = 0;
  const clicks = all.map(([waitMs]) => {
    ms += waitMs;
    return { ms } as Click;
  });
  const review = {
    moves: all.map(([, judged]) => ({ ...judged, bbbv: 10 })),
    bbbv: 40,
    waste: { no_effect: [], unused_flags: [], undone: [], needless: [], ...found },
    missed_chords: [],
    ...found,
  };
  return costsOf(clicks, review as never as Review, { rules: { chording } } as Board);
}

test("a technique costs its time beyond ordinary clicks, the flags on the way included", () => {
  const costs = costsAfter([
    [3000, FLAG],
    [500, PAIR],
  ]);
  expect(costs).toEqual({ cleared: 0.25, ms: { "1-2": 2500 }, shownAt: { "1-2": 12 } });
});

test("a pause before an easy move is searching, and a long absence counts as 30 s", () => {
  expect(costsAfter([[4500, EASY]]).ms).toEqual({ searching: 4000 });
  expect(costsAfter([[600_000, EASY]]).ms).toEqual({ searching: 29_500 });
});

test("a wasted click costs its own time, and the pause before it is still searching", () => {
  const played: Played[] = [
    [100, { verdict: "no-effect" }],
    [4500, FLAG],
    [500, EASY],
  ];
  const waste = { no_effect: [11], unused_flags: [12] };
  expect(costsAfter(played, waste).ms).toEqual({
    no_effect: 100,
    unused_flags: 500,
    searching: 4000,
  });
  expect(costsAfter(played, waste, false).ms).toEqual({ no_effect: 100, searching: 4000 });
});

test("a click that did nothing just before a useful one does not cost the way there", () => {
  const played: Played[] = [
    [450, { verdict: "no-effect" }],
    [50, EASY],
  ];
  expect(costsAfter(played, { no_effect: [11] }).ms).toEqual({ no_effect: 50 });
});

test("the further flags of one tap take no time, and do not make an ordinary click look quick", () => {
  const tap: Played[] = [[500, FLAG], ...Array(20).fill([0, FLAG])];
  expect(costsAfter([...tap, [1500, PAIR]], { unused_flags: [12, 13] }).ms).toEqual({
    "1-2": 1000,
  });
});

test("missed chords cost the clicks that all of them would have saved", () => {
  const found = { missed_chords: [{ index: 3, saves: 2 }], chords_would_save: 6 };
  expect(costsAfter([], found).ms).toEqual({ chords: 3000 });
});

test("a loss costs the whole game if it could have been avoided, and nothing if not", () => {
  const lostBy = (verdict: string) =>
    costsAfter([[9000, { verdict }]], { turning_point: { index: 11 } });
  expect([lostBy("avoidable-guess").ms, lostBy("forced-guess").ms]).toEqual([
    { losing: 14_000 },
    {},
  ]);
});
