import { expect, test } from "vitest";
import type { Board, Review } from "../../platform/api/types";
import { costText, greatestCost, slowestTurnsOf } from "./costs";
import type { Turn } from "./turns";

/** Twenty moves of 200 ms, but for those in `slow`. */
function sentence(found: object, slow: Record<number, number> = {}, chording = true) {
  const turns = Array.from({ length: 20 }, (_, at) => ({ thinkingMs: slow[at] ?? 200 }) as Turn);
  const waste = { no_effect: [], unused_flags: [], undone: [], needless: [], ...found };
  const cost = greatestCost(
    turns,
    { missed_chords: [], chords_would_save: 0, waste, ...found } as never as Review,
    { rules: { chording } } as Board,
  );
  return cost && costText(cost, turns.length);
}

const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];

test("pauses and wasted clicks are compared by the time that they took", () => {
  expect(sentence({ no_effect: EIGHT }, { 9: 1500 })).toBe(
    "Biggest cost: 8 of 20 clicks did nothing.",
  );
  expect(sentence({ no_effect: EIGHT }, { 9: 1500, 10: 1000 })).toBe(
    "Biggest cost: 2 slow moves took 2.5 s in all.",
  );
});

test("a pause that ends in a wasted click is still a pause", () => {
  expect(sentence({ undone: [1, 2] }, { 1: 9000 })).toBe("Biggest cost: one move took 9.0 s.");
});

test("missed chords count for the clicks that they would have saved", () => {
  const missed_chords = [{ saves: 3, replaces: [10, 11, 12, 13, 14] }];
  const chords = { missed_chords, chords_would_save: 3 };
  expect(sentence({ ...chords, needless: [1, 2] })).toBe(
    "Biggest cost: chords would have saved 3 of 20 clicks.",
  );
  expect(sentence({ ...chords, needless: [1, 2, 3, 4] })).toMatch(/4 of 20 clicks opened/);
});

test("the chords that are not listed count too", () => {
  const missed_chords = [{ saves: 3, replaces: [10, 11, 12, 13, 14] }];
  expect(sentence({ missed_chords, chords_would_save: 12, no_effect: EIGHT })).toBe(
    "Biggest cost: chords would have saved 12 of 20 clicks.",
  );
});

test("the flags of one tap are one move, and do not make the other moves look slow", () => {
  const turns = [0, 0, 0, 0, 1200, 1200, 1200].map((thinkingMs) => ({ thinkingMs }) as Turn);
  expect(slowestTurnsOf(turns)).toEqual([]);
});

test("one stray click is no cost, and neither are flags where there are no chords", () => {
  expect(sentence({ no_effect: [1] })).toBeUndefined();
  expect(sentence({ unused_flags: EIGHT }, {}, false)).toBeUndefined();
  expect(sentence({ unused_flags: EIGHT })).toMatch(/flags that no chord used/);
});
