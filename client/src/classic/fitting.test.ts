import { expect, test } from "vitest";
import { boardFitting } from "./fitting";

test("a fitted board is as dense as the level", () => {
  expect(boardFitting(16, 16, "intermediate")).toEqual({ width: 16, height: 16, mine_count: 40 });
  expect(boardFitting(11, 20, "expert")).toEqual({ width: 11, height: 20, mine_count: 45 });
});

test("it stays within the limits on any screen", () => {
  expect(boardFitting(120, 60, "expert")).toMatchObject({ width: 50, height: 30 });
  expect(boardFitting(3, 0, "expert")).toEqual({ width: 5, height: 5, mine_count: 5 });
});
