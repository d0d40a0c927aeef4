// Where puzzles come from. They are fetched ahead and stored, so that none waits for the network.
import type { ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { THEMES, type Theme } from "../coach/themes";
import { type Asked, asking } from "../platform/api/asking";
import { call } from "../platform/api/call";
import { store } from "../platform/storage/store";
import { language } from "../platform/words/words";
import type { Frame } from "./framing";
import { countTry, leaningPick } from "./progress";
import { type Puzzle, puzzlesSchema, TRAINING } from "./stored";

export const ROUND = 5;
const BATCH = 10;
const LARGEST_BATCH = 20;

export interface Task extends Puzzle {
  /** The part of a larger board that is shown. */
  frame?: Frame;
  /** Said in place of the plain instruction. */
  intro?: string;
  /** Counts the first try: how long it took to solve, or null for a miss. */
  count(ms: number | null): void;
  /** It has been solved or shown. */
  finish?(): void;
}

export interface Supply {
  /** Today's five are one stored round, which opens after the `finished` puzzles. */
  five?: { date: string; finished: number; results(): boolean[] };
  /** Null while there is none yet, and "end" when no more will come. It reads signals. */
  next(): Task | "end" | null;
  fetching: ReadonlySignal<Asked<unknown>>;
}

const stockSlot = store.slot(TRAINING.puzzleStock, "training:stock");

export async function fetchPuzzles(query: Record<string, string>): Promise<Puzzle[]> {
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
    if (stocked().length < ROUND) return { count: `${LARGEST_BATCH}` };
    const theme = THEMES.find((each) => !stocked(each).length);
    return theme ? { theme, count: `${ROUND}` } : null;
  };
  const next = () => fromStock(leaningPick(THEMES.filter((theme) => stocked(theme).length)));
  return { next, fetching: asking(wanted, restock, leaving) };
}

/** The same puzzles in the same order for everyone who has the seed, such as a class. */
export function seededSupply(theme: Theme, seed: string, leaving: AbortSignal): Supply {
  const fetching = asking(
    () => ({ theme, seed, count: `${LARGEST_BATCH}` }),
    fetchPuzzles,
    leaving,
  );
  let place = 0;
  const count = (ms: number | null) => {
    place++;
    countTry(theme, ms);
  };
  const next = () => {
    const puzzle = fetching.value.answer?.[place];
    if (puzzle) return { ...puzzle, count };
    return place ? "end" : null;
  };
  return { next, fetching };
}
