// Today's race: one larger board for each date, dealt on the device. docs/links.md has the recipe.
// Friends on different releases must get the same board, so a date's board may never change.
import type { DealRequest, Dealt } from "../engine/dealer";
import type { Grade } from "../engine/types";
import { hash } from "../game/archive/summary";
import { layoutRows } from "../game/game";
import { LEVELS, type StandardLevel } from "../game/levels";
import type { Course } from "./course";

/** From Sunday to Saturday. On weekdays the grade is that of the daily board. */
const WEEK: [StandardLevel, Grade][] = [
  ["expert", "medium"],
  ["intermediate", "easy"],
  ["intermediate", "easy"],
  ["intermediate", "medium"],
  ["intermediate", "medium"],
  ["intermediate", "medium"],
  ["expert", "medium"],
];

export function dealRequestFor(date: string): DealRequest {
  const [level, grade] = WEEK[new Date(date).getUTCDay()] as [StandardLevel, Grade];
  const size = LEVELS[level];
  const start = { x: size.width / 2, y: size.height / 2 };
  return { size, start, noGuess: true, grade, seed: hash(`race-v1:${date}`) };
}

export async function dealRace(
  date: string,
  deal: (request: DealRequest) => Dealt | Promise<Dealt>,
): Promise<Course> {
  const request = dealRequestFor(date);
  const { mines } = await deal(request);
  return { layout: layoutRows({ ...request.size, mines }), start: request.start, rules: "classic" };
}
