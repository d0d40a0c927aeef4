// Makes puzzles of the player's own mistakes.
import { signal } from "@preact/signals";
import type { Mistake } from "../coach/mistakes";
import { dueMistakes, reschedule, retire } from "../coach/mistakes";
import { withoutFlagged } from "../coach/pages";
import { themeOf } from "../coach/themes";
import { nearest, sameCell } from "../engine/symbols";
import { asking } from "../platform/api/asking";
import { Refusal } from "../platform/api/call";
import { fetchAnalysis } from "../platform/api/coach";
import type { Cell, Step } from "../platform/api/types";
import { t } from "../platform/words/words";
import { cellsWith, frameAround, padded, turned, withObviousFlags } from "./framing";
import { ROUND, type Supply, type Task } from "./supply";

/** Never as it was played. A phone shows a wide board with x and y swapped, which is way 4. */
const WAYS = [1, 2, 3, 5, 6, 7];
const MOST_STEPS = 3;

/** Null if no cell was safe. */
async function taskOf(mistake: Mistake): Promise<Task | null> {
  const way = WAYS[Math.floor(Math.random() * WAYS.length)] as number;
  const { grid: bare, cell: played } = turned(mistake.grid, mistake.cell, way);
  const position = { grid: withObviousFlags(bare), mine_count: mistake.mineCount };
  const { grid } = position;
  const { safe, hint } = await fetchAnalysis({ ...position, near: played });
  if (!hint?.proven) return null;

  // The lesson is where the player was looking, even if something simpler lay elsewhere.
  const closest = nearest([hint.cell, ...safe], played) as Cell;
  const about = sameCell(closest, hint.cell)
    ? null
    : await fetchAnalysis({ ...position, about: closest });
  const nearby = about?.about?.steps ?? [];
  const steps =
    nearby.length && withoutFlagged(nearby, grid).length <= MOST_STEPS ? nearby : hint.steps;

  const told = withoutFlagged(steps, grid);
  const clues = told.flatMap((step) => step.clues);
  const needed = told.some(({ technique }) => technique === "count")
    ? [...cellsWith(grid, "."), ...clues]
    : clues;
  return {
    ...position,
    theme: themeOf(steps.at(-1) as Step),
    safe,
    steps,
    frame: padded(grid, frameAround(grid, needed)),
    intro: t(`mistake-${mistake.cause}`),
    count: (ms) => reschedule(mistake, ms),
  };
}

/** Prepares a round ahead, one after another. */
export function mistakeSupply(leaving: AbortSignal): Supply {
  const tasks = signal(new Map<string, Task>());
  const prepared = ({ grid }: Mistake) => tasks.value.get(grid.join());
  const wanted = () =>
    dueMistakes()
      .slice(0, ROUND)
      .find((each) => !prepared(each)) ?? null;
  const prepare = async (mistake: Mistake) => {
    const task = await taskOf(mistake).catch((error) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
    if (task) tasks.value = new Map(tasks.value).set(mistake.grid.join(), task);
    else retire(mistake);
  };
  const next = () => {
    const [first] = dueMistakes();
    return first ? (prepared(first) ?? null) : "end";
  };
  return { next, fetching: asking(wanted, prepare, leaving) };
}
