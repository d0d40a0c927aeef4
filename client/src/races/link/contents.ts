import type { Course } from "../course";
import type { Run } from "../run";

/** What a link tells. */
export interface RaceLink {
  course: Course;
  /** Set for a day's race. */
  date?: string;
  runs: Run[];
  /** A game that was sent to be watched. It may be a later try, and so is not put in the table. */
  replay?: Run;
}

export type LinkFault = "cut-short" | "damaged" | "newer" | "unknown";

/** Of a whole link, so that it fits a chat message of 2,000 characters beside a sentence. */
export const LONGEST_LINK = 1900;
export const MOST_RUNS = 12;
