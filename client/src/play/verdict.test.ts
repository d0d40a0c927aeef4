import { expect, test } from "vitest";
import { projectedMs } from "./verdict";

test("a loss has a pace once a third of the board is cleared", () => {
  expect(projectedMs(10_000, 9, 30)).toBeNull();
  expect(projectedMs(10_000, 10, 30)).toBe(30_000);
  expect(projectedMs(1000, 20, 30)).toBeNull();
});
