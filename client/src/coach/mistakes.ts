// Positions that a player got wrong. They return at growing intervals until solved at sight.
import * as v from "valibot";
import { cells, count, date, grid } from "../platform/api/shapes";
import { addDays } from "../platform/dates";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";

const MOST_KEPT = 200;
/** Days until it returns, by its run of first-try solves. */
const INTERVALS = [1, 2, 5, 12, 30];
const AT_SIGHT_MS = 10_000;
/** One quick solve may be memory of the review. */
const RUN_TO_LEARN = 2;

export const mistakeSchema = v.object({
  /** The position before the move, with no marks. */
  grid,
  mineCount: count,
  /** The cell that was played. */
  cell: cells.item,
  cause: v.picklist(["loss", "guess", "pause"]),
  /** How many times running it has been solved at the first try. */
  run: count,
  /** When it returns. Null once it is learnt. */
  due: v.nullable(date),
});

export type Mistake = v.InferOutput<typeof mistakeSchema>;

/** Of two copies of a position, the one that is further on stays. */
function merge(here: Mistake[], inFile: Mistake[]): Mistake[] {
  const stageOf = ({ due }: Mistake) => due ?? "learnt";
  const all = new Map(here.map((mistake) => [mistake.grid.join(), mistake]));
  for (const mistake of inFile) {
    const own = all.get(mistake.grid.join());
    if (!own || stageOf(mistake) > stageOf(own)) all.set(mistake.grid.join(), mistake);
  }
  return [...all.values()];
}

export const MISTAKES = { keys: /^training:mistakes$/, schema: v.array(mistakeSchema), merge };

const slot = store.slot(MISTAKES, "training:mistakes");

const isSame = (a: Mistake, b: Mistake) => a.grid.join() === b.grid.join();

/** Keeping the same position again changes nothing, so a review may call this whenever it opens. */
export function keepMistake(made: Pick<Mistake, "grid" | "mineCount" | "cell" | "cause">): void {
  const { mineCount, cell, cause } = made;
  const grid = made.grid.map((row) => row.replace(/\D/g, "."));
  const mistake = {
    grid,
    mineCount,
    cell: { x: cell.x, y: cell.y },
    cause,
    run: 0,
    due: currentDate(),
  };
  const kept = slot.read() ?? [];
  if (!/\d/.test(grid.join()) || kept.some((each) => isSame(each, mistake))) return;
  const spare = kept.length < MOST_KEPT ? null : (kept.find(({ due }) => !due) ?? kept[0]);
  slot.write([...kept.filter((each) => each !== spare), mistake]);
}

/** Those still to be learnt, the longest due first. */
export function openMistakes(): (Mistake & { due: string })[] {
  const open = (slot.current.value ?? []).flatMap(({ due, ...rest }) =>
    due ? [{ ...rest, due }] : [],
  );
  return open.sort((a, b) => a.due.localeCompare(b.due));
}

export const dueMistakes = () => openMistakes().filter(({ due }) => due <= currentDate());

function change(mistake: Mistake, to: Pick<Mistake, "run" | "due">): void {
  slot.write(
    (slot.read() ?? []).map((each) => (isSame(each, mistake) ? { ...each, ...to } : each)),
  );
}

export const retire = (mistake: Mistake) => change(mistake, { run: mistake.run, due: null });

/** `ms` is how long a first-try solve took, and null a miss. */
export function reschedule(mistake: Mistake, ms: number | null): void {
  const run = ms === null ? 0 : mistake.run + 1;
  const isLearnt = ms !== null && ms <= AT_SIGHT_MS && run >= RUN_TO_LEARN;
  const days = INTERVALS[Math.min(run, INTERVALS.length - 1)] as number;
  change(mistake, { run, due: isLearnt ? null : addDays(currentDate(), days) });
}
