// A round of puzzles as it is stored, so that it survives a reload.
import * as v from "valibot";
import { type Mistake, mistakeSchema } from "../../coach/mistakes";
import { count } from "../../platform/api/shapes";
import type { Kind } from "../../platform/storage/kinds";
import type { Frame } from "../framing";
import { type Puzzle, puzzlesSchema } from "../stored";

export const ROUND_SIZE = 5;

export interface RoundPuzzle extends Puzzle {
  /** The part of a larger board that is shown. */
  frame?: Frame;
  /** The player's own mistake that it was made from. */
  mistake?: Mistake;
}

export interface RoundRecord {
  /** Records with one id are of the same puzzles. */
  id: string;
  startedAt: number;
  /** That of the puzzles' sentences. */
  language: string;
  puzzles: RoundPuzzle[];
  /** For each puzzle tried, whether it was solved at the first try. */
  results: boolean[];
  /** How many have been solved or shown. A missed puzzle stays until then. */
  finished: number;
}

const frame = v.object({ left: count, top: count, right: count, bottom: count });
const extras = v.looseObject({ frame: v.optional(frame), mistake: v.optional(mistakeSchema) });

const schema = v.object({
  id: v.string(),
  startedAt: count,
  language: v.string(),
  puzzles: v.pipe(
    puzzlesSchema,
    v.check((puzzles) => puzzles.every((puzzle) => v.is(extras, puzzle))),
  ),
  results: v.array(v.boolean()),
  finished: count,
});

export const isFinished = ({ finished, puzzles }: RoundRecord) => finished >= puzzles.length;

/** Of two copies of one round, the one that is further on. */
export const furtherOf = (a: RoundRecord, b: RoundRecord) =>
  (b.results.length - a.results.length || b.finished - a.finished) > 0 ? b : a;

function merge(here: RoundRecord, inFile: RoundRecord): RoundRecord {
  if (here.id === inFile.id) return furtherOf(here, inFile);
  return inFile.startedAt > here.startedAt ? inFile : here;
}

/** One for each drill, such as `training:round:1-2`, and one for each link that was opened. */
export const PUZZLE_ROUND: Kind<RoundRecord> = { keys: /^training:round:[\w:-]+$/, schema, merge };
