// The history's records, which are in IndexedDB. Results are kept apart from moves, and many to a
// record, so that thousands of games are listed after a few reads.
import * as v from "valibot";
import { board, count, date, grade, grid, size } from "../../platform/api/shapes";
import type { Kind } from "../../platform/storage/kinds";

/** The last moment that a Date can hold with a four-digit year. */
const END_OF_DATES = Date.UTC(9999, 11, 31);

const study = v.object({
  /** The moves that opened something, and those of them that were avoidable guesses. */
  reveals: count,
  avoidable: count,
  /** By pattern, or else by technique: how many moves needed it, and their milliseconds. */
  thinking: v.record(v.string(), v.tuple([count, count])),
});

const result = v.object({
  id: v.string(),
  /** When it ended, in milliseconds since 1970. */
  at: v.pipe(count, v.maxValue(END_OF_DATES)),
  level: v.picklist(["daily", "beginner", "intermediate", "expert", "custom", "link"]),
  /** The date of a daily board, as a round or as practice. */
  date: v.nullable(date),
  ...size,
  noGuess: v.boolean(),
  grade: v.nullable(grade),
  status: v.picklist(["won", "lost", "abandoned"]),
  ms: count,
  bbbv: v.nullable(count),
  clicks: count,
  /** Played unaided, on an unseen board and a running clock: its time counts. */
  ranked: v.boolean(),
  /** Its replay is stored. */
  hasMoves: v.boolean(),
  /** What its review found, once it has had one. */
  study: v.nullable(study),
});

const replay = v.pipe(
  v.object({
    board,
    grid,
    /** Rows, with `*` for a mine. */
    layout: v.array(v.pipe(v.string(), v.regex(/^[.*]+$/))),
    /** Such as `o4,4,0 f2,3,1250`: an action's letter, x, y and the game's clock. */
    moves: v.pipe(v.string(), v.regex(/^([ocfqx]\d\d?,\d\d?,\d{1,15}( |$))*$/)),
  }),
  v.check(({ board, grid, layout }) =>
    [grid, layout].every(
      (rows) => rows.length === board.height && rows.every((row) => row.length === board.width),
    ),
  ),
);

export const HISTORY_KINDS = {
  results: { keys: /^results:\d{1,9}$/, schema: v.array(result) },
  replay: { keys: /^replay:/, schema: replay },
} satisfies Record<string, Kind>;

export type Result = v.InferOutput<typeof result>;
export type Replay = v.InferOutput<typeof replay>;
export type Study = v.InferOutput<typeof study>;
