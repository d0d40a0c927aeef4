// Fit my screen: the largest board that needs no panning.
import type { Size } from "../engine/types";
import { LEVELS, limitsFor, type StandardLevel } from "../game/levels";

/** A board of as many of these columns and rows as are allowed, as dense as the level. */
export function boardFitting(columns: number, rows: number, level: StandardLevel): Size {
  const model = LEVELS[level];
  const allowed = (field: "width" | "height", wanted: number) => {
    const [least, most] = limitsFor(model, field) ?? [wanted, wanted];
    return Math.min(most, Math.max(least, wanted));
  };
  const [width, height] = [allowed("width", columns), allowed("height", rows)];
  const density = model.mine_count / (model.width * model.height);
  return { width, height, mine_count: Math.round(width * height * density) };
}
