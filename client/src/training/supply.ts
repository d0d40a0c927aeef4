// Where puzzles come from. They are fetched ahead and stored, so that none waits for the network.
import type { ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { THEMES, type Theme } from "../coach/themes";
import { type Asked, asking } from "../platform/api/asking";
import { call } from "../platform/api/call";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { language } from "../platform/words/words";
import type { Frame } from "./framing";
import { countTry, leaningPick } from "./progress";
import { type Puzzle, puzzlesSchema, TRAINING } from "./stored";

export const ROUND = 5;
const BATCH = 10;
const MIXED_BATCH = 20;

export interface Task extends Puzzle {
  /** The part of a larger board that is shown. */
  frame?: Frame;
  /** Said in place of the plain instruction. */
  intro?: string;
  /** Counts the first try: how long it took to solve, or null for a miss. */
  count(ms: number | null): void;
}

export interface Supply {
  /** The results that the round opens with. */
  begun?: boolean[];
  /** Null while there is none yet, and "end" when no more will come. It reads signals. */
  next(): Task | "end" | null;
  fetching: ReadonlySignal<Asked<unknown>>;
}

const stockSlot = store.slot(TRAINING.puzzleStock, "training:stock");
const fiveSlot = store.slot(TRAINING.todaysFive, "training:five");

async function fetchPuzzles(query: Record<string, string>): Promise<Puzzle[]> {
  const path = `puzzles?${new URLSearchParams({ ...query, lang: language() })}`;
  return (await call<{ puzzles: Puzzle[] }>(path, v.object({ puzzles: puzzlesSchema }))).puzzles;
}

function stocked(theme?: Theme, stock = stockSlot.current.value): Puzzle[] {
  const puzzles = stock?.language === language() ? stock.puzzles : [];
  return puzzles.filter((puzzle) => !theme || puzzle.theme === theme);
}

function changeStock(change: (puzzles: Puzzle[]) => Puzzle[]): void {
  stockSlot.write({ language: language(), puzzles: change(stocked(undefined, stockSlot.read())) });
}

async function restock(query: Record<string, string>): Promise<void> {
  const fresh = await fetchPuzzles(query);
  changeStock((puzzles) => [...puzzles, ...fresh]);
}

function fromStock(theme?: Theme): Task | null {
  const puzzle = theme && stocked(theme)[0];
  if (!puzzle) return null;
  const count = (ms: number | null) => {
    changeStock((puzzles) => puzzles.filter(({ grid }) => grid.join() !== puzzle.grid.join()));
    countTry(puzzle.theme, ms);
  };
  return { ...puzzle, count };
}

export function themeSupply(theme: Theme, leaving: AbortSignal): Supply {
  const wanted = () => (stocked(theme).length < ROUND ? { theme, count: `${BATCH}` } : null);
  return { next: () => fromStock(theme), fetching: asking(wanted, restock, leaving) };
}

export function mixedSupply(leaving: AbortSignal): Supply {
  const wanted = (): Record<string, string> | null => {
    if (stocked().length < ROUND) return { count: `${MIXED_BATCH}` };
    const theme = THEMES.find((each) => !stocked(each).length);
    return theme ? { theme, count: `${ROUND}` } : null;
  };
  const next = () => fromStock(leaningPick(THEMES.filter((theme) => stocked(theme).length)));
  return { next, fetching: asking(wanted, restock, leaving) };
}

export function resultsOn(date: string, five = fiveSlot.current.value): boolean[] {
  return five?.date === date ? five.results : [];
}

/** They stay the five of the date on which they were opened, even past midnight. */
export function fiveSupply(leaving: AbortSignal, date = currentDate()): Supply {
  let puzzles: Puzzle[] | undefined;
  const known = () => {
    const five = fiveSlot.current.value;
    if (five?.date === date && five.language === language()) puzzles = five.puzzles;
    return puzzles;
  };
  const fetchFive = async (seed: string) => {
    const puzzles = await fetchPuzzles({ seed });
    fiveSlot.write({
      date,
      language: language(),
      puzzles,
      results: resultsOn(date, fiveSlot.read()),
    });
  };
  const begun = resultsOn(date);
  let place = begun.length;
  const next = () => {
    if (place >= ROUND) return "end";
    const puzzle = known()?.[place];
    if (!puzzle) return null;
    const count = (ms: number | null) => {
      const five = fiveSlot.read();
      // Another tab may have tried it first.
      if (five?.date === date && five.results.length === place) {
        fiveSlot.write({ ...five, results: [...five.results, ms !== null] });
        countTry(puzzle.theme, ms);
      }
      place++;
    };
    return { ...puzzle, count };
  };
  return { begun, next, fetching: asking(() => (known() ? null : date), fetchFive, leaving) };
}
