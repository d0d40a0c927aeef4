// The parts of the API's answers that the client stores, and so checks.
import * as v from "valibot";
import type { Size } from "../../engine/types";
import { possible } from "../storage/kinds";

// One check and not a pipe of valibot's: a long history has 50,000 numbers, and opens sooner.
export const between = (least: number, most: number) =>
  v.custom<number>((it) => Number.isInteger(it) && Number(it) >= least && Number(it) <= most);
export const count = between(0, Number.MAX_SAFE_INTEGER);

export const date = v.pipe(v.string(), v.isoDate());
export const cells = v.array(v.object({ x: count, y: count }));
export const size = { width: between(5, 50), height: between(5, 30), mine_count: between(1, 1499) };
export const grade = v.picklist(["easy", "medium", "hard"]);
export const grid = v.array(v.pipe(v.string(), v.regex(/^[0-8.F?X]+$/)));
export const layout = v.array(v.pipe(v.string(), v.regex(/^[.*]+$/)));
export const allowance = v.object({ reveal_safe: count, flag_mine: count });

export const hasRoomForMines = ({ width, height, mine_count }: Size) => mine_count < width * height;

const boardFields = v.object({
  id: v.string(),
  kind: v.picklist(["daily", "classic"]),
  ...size,
  start: v.nullable(cells.item),
  no_guess: v.boolean(),
  grade: v.nullable(grade),
  rules: v.object({
    chording: v.boolean(),
    question_marks: v.boolean(),
    flags_stop_cascade: v.boolean(),
  }),
});
type Board = v.InferOutput<typeof boardFields>;

export const board = v.pipe(
  boardFields,
  possible<Board>("mines", hasRoomForMines),
  possible<Board>(
    "cell",
    ({ start, width, height }) => !start || (start.x < width && start.y < height),
  ),
  // A challenge has the daily's rules without its date.
  v.check(({ kind, id }) => kind === "classic" || id === "" || v.is(date, id)),
);

export const status = v.picklist(["playing", "won", "lost"]);

export const position = v.object({
  grid,
  status,
  result: v.nullable(v.object({ mines: cells })),
  applied: count,
});

export const proof = {
  cell: cells.item,
  steps: v.array(v.object({ text: v.string(), clues: cells, safe: cells, mines: cells })),
};
