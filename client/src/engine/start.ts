// Where to begin on a board that was not dealt around a first click.
import { play } from "./rules";
import { closedGrid } from "./symbols";
import type { Cell, Layout } from "./types";

/** The first cell of the opening that reveals most, which is where a board file starts too. */
export function bestStart(layout: Layout): Cell | null {
  let best = { start: null as Cell | null, opened: 0 };
  for (let y = 0; y < layout.height; y++) {
    for (let x = 0; x < layout.width; x++) {
      const { opened } = play(layout, closedGrid(layout), [{ action: "open", x, y }]);
      if (opened > best.opened) best = { start: { x, y }, opened };
    }
  }
  return best.start;
}
