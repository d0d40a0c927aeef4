import { expect, test } from "vitest";
import { clockText, percentOf } from "./format";

test("only certainty shows as 0 or 100 percent", () => {
  expect([0, 0.001, 1 / 3, 0.999, 1].map(percentOf)).toEqual([0, 1, 33, 99, 100]);
});

test("the clock never rounds up or runs below zero", () => {
  expect([-5, 59_999, 3_665_000].map(clockText)).toEqual(["0:00", "0:59", "1:01:05"]);
});
