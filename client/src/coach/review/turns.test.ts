import { expect, test } from "vitest";
import { keyMoments, type Turn } from "./turns";

/** Each move is its seconds of thinking, and its risk if it was an avoidable guess. */
function momentsOf(moves: [seconds: number, risk?: number][], isLost = false) {
  const turns = moves.map(([seconds, risk], index) => ({
    index,
    thinkingMs: 1000 * seconds,
    verdict: risk ? "avoidable-guess" : "proven",
    risk: risk ?? 0,
    isFatal: isLost && index === moves.length - 1,
  }));
  return keyMoments(turns as Turn[]).map(({ cause, turn }) => `${cause} ${turn.index}`);
}

const steady = (count: number, seconds: number) =>
  Array.from({ length: count }, (): [number] => [seconds]);

test("the fatal move comes first, then guesses by risk, then pauses, and no move twice", () => {
  expect(momentsOf([[9, 0.1], [1, 0.5], [4], [7], ...steady(9, 1), [30, 0.9]], true)).toEqual([
    "loss 13",
    "guess 1",
    "guess 0",
    "pause 3",
    "pause 2",
  ]);
});

test("a pause is long by the player's own pace, and never under three seconds", () => {
  expect(momentsOf([[8], [16], ...steady(9, 5)])).toEqual(["pause 1"]);
  expect(momentsOf([[2.9], ...steady(9, 0.2)])).toEqual([]);
});

test("only the four riskiest guesses and the three longest pauses are kept", () => {
  const guesses = [1, 2, 3, 4, 5].map((tenths): [number, number] => [1, tenths / 10]);
  expect(momentsOf([...guesses, [5], [6], [7], [8], ...steady(9, 1)])).toEqual([
    ...[4, 3, 2, 1].map((index) => `guess ${index}`),
    ...[8, 7, 6].map((index) => `pause ${index}`),
  ]);
});
