import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deal } from "../engine/dealer";
import { addDays } from "../platform/dates";
import { gradedBoardOf } from "./course";
import { dealRace } from "./today";

const PINNED = JSON.parse(
  readFileSync(new URL("../../../tests/promises/v4/race-days.json", import.meta.url), "utf8"),
);

test.each(PINNED.days)("the race of $date never changes", async ({ date, start, layout }) => {
  expect(await dealRace(date, deal)).toEqual({ layout, start, rules: "classic" });
});

test("a week has five Intermediate boards at the daily's grade, and two medium Experts", async () => {
  const dates = Array.from({ length: 7 }, (_, days) => addDays("2027-02-01", days));
  const courses = await Promise.all(dates.map((date) => dealRace(date, deal)));
  expect(courses.map(gradedBoardOf).map((it) => `${it.mine_count} ${it.grade}`)).toEqual([
    ...Array(2).fill("40 easy"),
    ...Array(3).fill("40 medium"),
    ...Array(2).fill("99 medium"),
  ]);
  expect(new Set(courses.map(({ layout }) => layout.join())).size).toBe(7);
});
