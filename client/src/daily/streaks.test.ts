import { expect, test } from "vitest";
import { dailyStatistics } from "./streaks";

const results = {
  "2028-02-27": "lost",
  "2028-02-28": "won",
  "2028-02-29": "won",
  "2028-03-01": "won",
} as const;

test.each([
  ["2028-03-01", 3],
  ["2028-03-02", 3],
  ["2028-03-03", 0],
])("on %s, three wins across a leap day are a streak of %i", (today, streak) => {
  expect(dailyStatistics(results, today)).toEqual({ played: 4, won: 3, streak, bestStreak: 3 });
});

test("today's loss ends the streak at once", () => {
  expect(dailyStatistics({ ...results, "2028-03-02": "lost" }, "2028-03-02").streak).toBe(0);
});

test("the streak holds after a flight west, to the date before the last win", () => {
  expect(dailyStatistics({ "2028-03-05": "won" }, "2028-03-04").streak).toBe(1);
  expect(dailyStatistics(results, "2028-02-29").streak).toBe(3);
});

test("yesterday's round breaks no streak while it can be finished, and counts once it cannot", () => {
  const open = dailyStatistics({ ...results, "2028-03-02": "open" }, "2028-03-03");
  const abandoned = dailyStatistics({ ...results, "2028-03-02": "abandoned" }, "2028-03-04");
  expect([open.played, open.streak, abandoned.played, abandoned.streak]).toEqual([4, 3, 5, 0]);
});
