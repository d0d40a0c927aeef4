import { within } from "./budget";
import { fieldOf } from "./field";
import { Solver } from "./solver";
import type { Cell, Grade, Layout } from "./types";

// A few tenths of a second at worst. A standard board takes far fewer.
const STEPS = 60_000_000;

/** How hard a layout is to clear by logic from `start`, or null if logic was not seen to clear it. */
export function gradeOf({ width, height, mines }: Layout, start: Cell): Grade | null {
  const field = fieldOf(width, height);
  const places = mines.map((mine) => field.index(mine));
  return within(STEPS, (budget) => {
    const solver = new Solver(field, places, field.index(start), budget);
    return solver.run("hard") ? solver.grade : null;
  });
}
