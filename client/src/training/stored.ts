// What training stores. Players' browsers hold it, so a shape may only gain optional fields.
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

const tally = v.pipe(
  v.object({ tried: count, solved: count }),
  possible("totals", ({ tried, solved }) => solved <= tried),
);

const themeProgress = v.pipe(
  v.object({
    /** On all devices together. */
    tried: count,
    solved: count,
    /** Each device's part of those. The rest was counted before devices were told apart. */
    byDevice: v.optional(v.record(v.string(), tally)),
    /** The milliseconds of each of the last tries, and null for a miss. */
    recent: v.array(v.nullable(count)),
  }),
  possible("totals", (progress) => v.is(tally, unclaimed(progress))),
);

const progressSchema = v.record(v.string(), themeProgress);

export interface Tally {
  tried: number;
  solved: number;
}
export type ThemeProgress = Tally & { byDevice?: Record<string, Tally>; recent: (number | null)[] };
type Progress = Record<string, ThemeProgress>;
type Five = v.InferOutput<typeof fiveSchema>;

const union = (here: string[], inFile: string[]) => [...new Set([...here, ...inFile])].sort();

const sumOf = (tallies: Tally[]): Tally => ({
  tried: tallies.reduce((sum, { tried }) => sum + tried, 0),
  solved: tallies.reduce((sum, { solved }) => sum + solved, 0),
});

function unclaimed({ tried, solved, byDevice = {} }: ThemeProgress): Tally {
  const claimed = sumOf(Object.values(byDevice));
  return { tried: tried - claimed.tried, solved: solved - claimed.solved };
}

const larger = <Counted extends Tally>(one: Counted, other: Counted) =>
  (other.tried - one.tried || other.solved - one.solved) > 0 ? other : one;

/** A device's count only ever grows, so the larger of two is the later. */
function mergeTheme(here: ThemeProgress, inFile: ThemeProgress): ThemeProgress {
  const byDevice = { ...here.byDevice };
  for (const [device, theirs] of Object.entries(inFile.byDevice ?? {})) {
    byDevice[device] = larger(byDevice[device] ?? theirs, theirs);
  }
  const rest = larger(unclaimed(here), unclaimed(inFile));
  return { ...larger(here, inFile), ...sumOf([rest, ...Object.values(byDevice)]), byDevice };
}

function mergeProgress(here: Progress, inFile: Progress): Progress {
  const themes = Object.entries({ ...here, ...inFile });
  return Object.fromEntries(
    themes.map(([theme, theirs]) => [theme, mergeTheme(here[theme] ?? theirs, theirs)]),
  );
}

const furtherFive = (here: Five, inFile: Five) =>
  (inFile.date.localeCompare(here.date) || inFile.results.length - here.results.length) > 0
    ? inFile
    : here;

export const TRAINING = {
  progress: { keys: /^training:progress$/, schema: progressSchema, merge: mergeProgress },
  lessonsDone: { keys: /^training:lessons$/, schema: v.array(v.string()), merge: union },
  todaysFive: { keys: /^training:five$/, schema: fiveSchema, merge: furtherFive },
  /** The dates whose five were finished. */
  fiveDays: { keys: /^training:five-days$/, schema: v.array(date), merge: union },
  puzzleStock: { keys: /^training:stock$/, schema: stockSchema },
};
