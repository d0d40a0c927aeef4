// A race as it is stored, and as it is in a backup.
import * as v from "valibot";
import { safeCountOf } from "../game/game";
import { LOG_TEXT } from "../game/log";
import { between, cells, count, date, layout } from "../platform/api/shapes";
import { type Kind, possible } from "../platform/storage/kinds";
import { boardOf, type Course, isPlayable } from "./course";
import { writeVersion2 } from "./link/version2";
import { cleanName } from "./names";
import { PACE_STEPS } from "./pace";
import { joinRaces, type Race } from "./race";
import type { Run } from "./run";

const id = between(0, 2 ** 32 - 1);

const run = v.object({
  id,
  name: v.pipe(
    v.string(),
    v.check((name) => name === cleanName(name)),
  ),
  ms: count,
  left: count,
  isPractice: v.boolean(),
  pace: v.optional(v.pipe(v.array(count), v.length(PACE_STEPS + 1))),
  log: v.optional(v.pipe(v.string(), v.regex(LOG_TEXT))),
});

const course = v.pipe(
  v.object({ layout, start: v.nullable(cells.item), rules: v.picklist(["classic", "daily"]) }),
  possible<Course>("mines", isPlayable),
);

/** A run that does not fit would spoil every link that passes it on. */
function runsFit({ course, runs, tries }: Race): boolean {
  const safeCount = safeCountOf(boardOf(course));
  const fits = ({ left, pace }: Run) =>
    left <= safeCount &&
    (!pace ||
      (pace.at(-1) === safeCount - left && pace.every((it, step) => it >= (pace[step - 1] ?? 0))));
  return runs.every(fits) && tries.every((own) => fits(own.run));
}

export const RACE: Kind<Race> = {
  keys: /^race:2[0-9A-Za-z-]+$/,
  schema: v.pipe(
    v.object({
      course,
      date: v.optional(date),
      openedAt: v.optional(count),
      runs: v.array(run),
      tries: v.array(v.object({ gameId: v.string(), at: count, run, unnamedId: id })),
    }),
    possible<Race>("grid", runsFit),
  ),
  merge: joinRaces,
};

/** In localStorage: a race that waits for the database, which was full or blocked. */
export const UNFILED_RACE: Kind<Race> = { ...RACE, keys: /^unfiled-race:2[0-9A-Za-z-]+$/ };

/** It has the whole board, in the form of a link with no runs, so no two races share a key. */
export const keyOf = (course: Course) => `race:${writeVersion2({ course, runs: [] })}`;
