// What is stored, version 1. Players' browsers hold it: a change needs a default or a migration.
import * as v from "valibot";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const between = (least: number, most: number) => v.pipe(count, v.minValue(least), v.maxValue(most));
const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const date = matching(/^\d{4}-\d\d-\d\d$/);
const cell = v.object({ x: count, y: count });
const size = { width: between(5, 50), height: between(5, 30), mine_count: between(1, 1499) };

const board = v.object({
  /** Empty until a classic board is dealt. */
  id: v.string(),
  kind: v.picklist(["daily", "classic"]),
  ...size,
  start: v.nullable(cell),
  no_guess: v.boolean(),
  grade: v.nullable(v.picklist(["easy", "medium", "hard"])),
  rules: v.object({
    chording: v.boolean(),
    question_marks: v.boolean(),
    flags_stop_cascade: v.boolean(),
  }),
});

/** Action, x, y, and the game's clock in milliseconds. A helper stands there only while it waits. */
const entry = v.tuple([
  v.picklist(["open", "chord", "flag", "question", "clear", "reveal-safe", "flag-mine"]),
  count,
  count,
  count,
]);

export const gameSchema = v.pipe(
  v.object({
    id: v.string(),
    board,
    log: v.array(entry),
    /** How much of the log `grid` covers. The rest is the queue. */
    confirmed: count,
    /** Moves dropped from the front of a log that grew too long. */
    forgotten: count,
    grid: v.array(matching(/^[0-8.F?X]+$/)),
    status: v.picklist(["playing", "won", "lost"]),
    opened: count,
    result: v.nullable(v.object({ mines: v.array(cell), bbbv: count })),
    elapsed: count,
    helpersUsed: v.object({ "reveal-safe": count, "flag-mine": count }),
    /** A hint or the odds were shown. */
    assisted: v.boolean(),
    /** A retry, link or file: the layout may be known. */
    seenBefore: v.boolean(),
    tooDense: v.boolean(),
    savedAt: count,
  }),
  v.check(
    ({ board, grid, log, confirmed, status, result }) =>
      grid.length === board.height &&
      grid.every((row) => row.length === board.width) &&
      log.every(([, x, y]) => x < board.width && y < board.height) &&
      confirmed <= log.length &&
      (status === "playing") === (result === null),
    "the grid, the moves and the result do not fit the board",
  ),
);

export const todaySchema = v.object({
  date,
  board,
  helpers: v.object({ reveal_safe: count, flag_mine: count }),
  /** When the next date begins, by this device's clock. */
  nextAt: v.number(),
});

export const dailyResultsSchema = v.record(date, v.picklist(["won", "lost"]));

export const levelRecordSchema = v.object({
  played: count,
  won: count,
  streak: count,
  bestStreak: count,
  bestMs: v.nullable(count),
  /** The ids of the last few games, so that two tabs count each once. */
  counted: v.array(v.string()),
});

export const settingsSchema = v.object({
  noGuess: v.boolean(),
  questionMarks: v.boolean(),
  holdMs: between(150, 1000),
  swapTapAndHold: v.boolean(),
  vibration: v.boolean(),
  theme: v.picklist(["system", "light", "dark"]),
  level: v.picklist(["beginner", "intermediate", "expert", "custom"]),
  custom: v.object(size),
});

export type Game = v.InferOutput<typeof gameSchema>;
export type Entry = Game["log"][number];
export type Today = v.InferOutput<typeof todaySchema>;
export type DailyResults = v.InferOutput<typeof dailyResultsSchema>;
export type LevelRecord = v.InferOutput<typeof levelRecordSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;
export type Level = Settings["level"];
export type Size = Settings["custom"];
