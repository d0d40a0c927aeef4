// What is stored. Players' browsers hold it: a new shape needs a migration in kinds.ts.
import * as v from "valibot";
import {
  allowance,
  between,
  board,
  cells,
  count,
  date,
  grade,
  grid,
  proof,
  size,
  standing,
} from "../api/shapes";

const HELPERS = ["reveal-safe", "flag-mine"] as const;

/** Action, x, y, and the game's clock in milliseconds. A helper stands there only while it waits. */
const entry = v.tuple([
  v.picklist(["open", "chord", "flag", "question", "clear", ...HELPERS]),
  count,
  count,
  count,
]);

const game = v.object({
  id: v.string(),
  /** A board of the device's has an empty `id` until the server has been told of it. */
  board,
  referee: v.picklist(["server", "device"]),
  /** The device's layout, from the first click on. */
  mines: v.nullable(cells),
  log: v.array(entry),
  /** How much of the log `grid` covers. The rest is the queue. */
  confirmed: count,
  /** Moves dropped from the front of a log that grew too long. */
  forgotten: count,
  ...standing,
  elapsed: count,
  helpersUsed: v.object({ "reveal-safe": count, "flag-mine": count }),
  /** The last helper's reply, until the next reveal. With no proof, it found nothing. */
  reply: v.nullable(
    v.object({ helper: v.picklist(HELPERS), before: grid, proof: v.nullable(v.object(proof)) }),
  ),
  /** A hint or the odds were shown. */
  assisted: v.boolean(),
  /** The layout may be known: a retry, or one's own board. */
  seenBefore: v.boolean(),
  /** A move was made while the clock was stopped. */
  untimed: v.boolean(),
  /** It counts in no record, as when a lost game goes on. */
  practice: v.boolean(),
  /** The dealer could not give a no-guess board, or not of the chosen grade. */
  tooDense: v.boolean(),
  otherGrade: v.boolean(),
  /** The milliseconds of the challenge that led here. */
  toBeat: v.nullable(count),
  savedAt: count,
});

export function fitsItsBoard({ board, grid, log, confirmed, status, result }: BareGame): boolean {
  return (
    grid.length === board.height &&
    grid.every((row) => row.length === board.width) &&
    log.every(([, x, y]) => x < board.width && y < board.height) &&
    confirmed <= log.length &&
    (status === "playing") === (result === null)
  );
}

export const gameSchema = v.pipe(
  v.object({
    ...game.entries,
    /** The game that this one displaced. It can be brought back until this one has begun. */
    replaced: v.nullable(v.object({ game, isLoss: v.boolean() })),
  }),
  v.check((stored) => fitsItsBoard(stored)),
);

export const todaySchema = v.object({
  date,
  board,
  helpers: allowance,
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
  /** Null is any grade. */
  grade: v.nullable(grade),
  /** Null is the browser's. */
  language: v.nullable(v.string()),
});

type BareGame = v.InferOutput<typeof game>;
export type Game = v.InferOutput<typeof gameSchema>;
export type Entry = Game["log"][number];
export type Today = v.InferOutput<typeof todaySchema>;
export type DailyResults = v.InferOutput<typeof dailyResultsSchema>;
export type LevelRecord = v.InferOutput<typeof levelRecordSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;
export type Level = Settings["level"];
