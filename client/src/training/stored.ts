// What training stores. Players' browsers hold it: a new shape needs a migration.
import * as v from "valibot";
import { THEMES } from "../coach/themes";
import type { components } from "../platform/api/schema";
import { cells, count, date, grid, proof } from "../platform/api/shapes";

import { possible } from "../platform/storage/kinds";

export type Puzzle = components["schemas"]["Puzzle"];

const theme = v.picklist(THEMES);

const steps = v.pipe(proof.steps, v.nonEmpty());

/** Only what the screens read is checked. */
export const puzzlesSchema = v.array(
  v.object({ theme, grid, mine_count: count, safe: cells, steps }),
) as v.GenericSchema as v.GenericSchema<Puzzle[]>;

/** Fetched and not yet tried. Their sentences are in `language`. */
const stockSchema = v.object({ language: v.string(), puzzles: puzzlesSchema });

const fiveSchema = v.object({
  ...stockSchema.entries,
  date,
  /** For each one tried, whether it was solved at the first try. */
  results: v.array(v.boolean()),
  /** How many have been solved or shown. Without it, all that were tried. */
  finished: v.optional(count),
});

/** By theme. `recent` has the milliseconds of each of the last tries, and null for a miss. */
const progressSchema = v.record(
  v.string(),
  v.pipe(
    v.object({ tried: count, solved: count, recent: v.array(v.nullable(count)) }),
    possible("totals", ({ tried, solved }) => solved <= tried),
  ),
);

type Progress = v.InferOutput<typeof progressSchema>;
type Five = v.InferOutput<typeof fiveSchema>;

const union = (here: string[], inFile: string[]) => [...new Set([...here, ...inFile])].sort();

function largerCounts(here: Progress, inFile: Progress): Progress {
  const larger = Object.entries(inFile).filter(([theme, { tried, solved }]) => {
    const own = here[theme];
    return !own || (tried - own.tried || solved - own.solved) > 0;
  });
  return { ...here, ...Object.fromEntries(larger) };
}

const furtherFive = (here: Five, inFile: Five) =>
  (inFile.date.localeCompare(here.date) || inFile.results.length - here.results.length) > 0
    ? inFile
    : here;

export const TRAINING = {
  progress: { keys: /^training:progress$/, schema: progressSchema, merge: largerCounts },
  lessonsDone: { keys: /^training:lessons$/, schema: v.array(v.string()), merge: union },
  todaysFive: { keys: /^training:five$/, schema: fiveSchema, merge: furtherFive },
  /** The dates whose five were finished. */
  fiveDays: { keys: /^training:five-days$/, schema: v.array(date), merge: union },
  puzzleStock: { keys: /^training:stock$/, schema: stockSchema },
};
