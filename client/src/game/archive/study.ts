// What the history keeps of a game's review. `coach/study.ts` works it out.
import * as v from "valibot";
import { count } from "../../platform/api/shapes";

const costs = v.object({
  /** The share of the board's 3BV that the game cleared. */
  cleared: v.number(),
  /** The milliseconds that each habit cost. A technique that was quicker than usual has less than 0. */
  ms: v.record(v.string(), v.number()),
  /** For each habit, the index of the move on which it cost most. */
  shownAt: v.record(v.string(), count),
});

export const studySchema = v.object({
  /** The moves that opened something, and those of them that were avoidable guesses. */
  reveals: count,
  avoidable: count,
  /** By pattern, or else by technique: how many moves needed it, and their milliseconds. */
  thinking: v.record(v.string(), v.tuple([count, count])),
  /** A study that lacks these is made again when it is needed. */
  costs: v.optional(costs),
});

export type Study = v.InferOutput<typeof studySchema>;
export type Costs = v.InferOutput<typeof costs>;
