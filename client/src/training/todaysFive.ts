// The five puzzles that everyone gets on a date, and the run of days on which they were finished.
import { asking } from "../platform/api/asking";
import { addDays } from "../platform/dates";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { language, t } from "../platform/words/words";
import { countTry } from "./progress";
import { type Puzzle, TRAINING } from "./stored";
import { fetchPuzzles, ROUND, type Supply } from "./supply";

const fiveSlot = store.slot(TRAINING.todaysFive, "training:five");
const daysSlot = store.slot(TRAINING.fiveDays, "training:five-days");

/** The first tries, and how many puzzles are behind the player: a missed one stays until solved. */
export function progressOn(date: string, five = fiveSlot.current.value) {
  const { results = [], finished = results.length } = five?.date === date ? five : {};
  return { results, finished };
}

/** The run of days that ends with `date`, whose five are finished. */
export function daysInARow(date: string): number {
  const days = new Set(daysSlot.current.value);
  let run = 1;
  while (days.has(addDays(date, -run))) run++;
  return run;
}

export function shareTextOf(date: string, results: boolean[], address: string): string {
  return [
    `Fair Mines ${date} · ${t("drill-today")}`,
    t("round-score", { solved: results.filter(Boolean).length, all: ROUND }),
    results.map((isSolved) => (isSolved ? "🟩" : "⬜")).join(""),
    address,
  ].join("\n");
}

/** They stay the five of the date on which they were opened, even past midnight. */
export function fiveSupply(leaving: AbortSignal, date = currentDate()): Supply {
  const begun = progressOn(date);
  let puzzles: Puzzle[] | undefined;
  let { results, finished: place } = begun;

  function known(): Puzzle[] | undefined {
    const five = fiveSlot.current.value;
    if (five?.date === date && five.language === language()) puzzles = five.puzzles;
    return puzzles;
  }

  async function fetchFive(seed: string): Promise<void> {
    const puzzles = await fetchPuzzles({ seed });
    fiveSlot.write({ date, language: language(), puzzles, ...progressOn(date, fiveSlot.read()) });
  }

  /** Takes in the first tries that another tab has stored meanwhile. */
  function catchUp(): void {
    const stored = progressOn(date, fiveSlot.read()).results;
    if (stored.length > results.length) results = stored;
  }

  function save(): void {
    const five = fiveSlot.read();
    if (five?.date !== date) return;
    const finished = Math.max(place, progressOn(date, five).finished);
    fiveSlot.write({ ...five, results, finished });
  }

  function count({ theme }: Puzzle, ms: number | null): void {
    catchUp();
    if (results.length > place) return;
    results = [...results, ms !== null];
    countTry(theme, ms);
    save();
  }

  function finish(): void {
    catchUp();
    place++;
    save();
    if (place === ROUND) daysSlot.write([...new Set(daysSlot.read()).add(date)].sort());
  }

  return {
    five: { date, results: () => results.slice(0, place + 1), finished: begun.finished },
    next() {
      if (place >= ROUND) return "end";
      const puzzle = known()?.[place];
      return puzzle ? { ...puzzle, count: (ms) => count(puzzle, ms), finish } : null;
    },
    fetching: asking(() => (known() ? null : date), fetchFive, leaving),
  };
}
