// The five puzzles that everyone gets on a date, and the run of days on which they were finished.
import { addDays } from "../../platform/dates";
import { store } from "../../platform/storage/store";
import { TRAINING } from "../stored";
import { fetchPuzzles } from "./puzzles";
import type { Source } from "./Round";
import type { RoundRecord } from "./record";

const fiveSlot = store.slot(TRAINING.todaysFive, "training:five");
const daysSlot = store.slot(TRAINING.fiveDays, "training:five-days");

/** Null if that date's five are not the stored ones. */
export function fiveOn(date: string, five = fiveSlot.current.value): RoundRecord | null {
  if (five?.date !== date) return null;
  const { language, puzzles, results, finished = results.length } = five;
  return { id: date, startedAt: Date.parse(date), language, puzzles, results, finished };
}

/** The run of days that ends with `date`, whose five are finished. */
export function daysInARow(date: string): number {
  const days = new Set(daysSlot.current.value);
  let run = 1;
  while (days.has(addDays(date, -run))) run++;
  return run;
}

/** The date is in the link, so that it opens the same five on a later day. */
export const linkToFive = (date: string) => `/train/today?date=${date}`;

/** They stay the five of the date on which they were opened, even past midnight. */
export const fiveSource = (date: string): Source => ({
  id: date,
  date,
  stored: {
    read: () => fiveOn(date, fiveSlot.read()),
    write: ({ language, puzzles, results, finished }) =>
      fiveSlot.write({ date, language, puzzles, results, finished }),
  },
  fetch: () => fetchPuzzles({ seed: date }),
  linkTo: () => linkToFive(date),
  onFinished: () => daysSlot.write([...new Set(daysSlot.read()).add(date)].sort()),
});
