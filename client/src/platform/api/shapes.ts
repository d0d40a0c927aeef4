// The parts of the API's answers that the client stores, and so checks.
import * as v from "valibot";

// One `custom` each, which is lighter and quicker than a pipe of valibot's own checks.
export const between = (least: number, most: number) =>
  v.custom<number>((it) => Number.isInteger(it) && Number(it) >= least && Number(it) <= most);
export const count = between(0, Number.MAX_SAFE_INTEGER);
const matching = (pattern: RegExp) =>
  v.custom<string>((it) => typeof it === "string" && pattern.test(it));

export const date = matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/);
export const cells = v.array(v.object({ x: count, y: count }));
export const size = { width: between(5, 50), height: between(5, 30), mine_count: between(1, 1499) };
export const grade = v.picklist(["easy", "medium", "hard"]);
export const grid = v.array(matching(/^[0-8.F?X]+$/));
export const allowance = v.object({ reveal_safe: count, flag_mine: count });

export const board = v.object({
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

export const standing = {
  grid,
  status: v.picklist(["playing", "won", "lost"]),
  opened: count,
  result: v.nullable(v.object({ mines: cells, bbbv: count })),
};

export const position = v.object({ ...standing, applied: count });
export const proof = {
  cell: cells.item,
  steps: v.array(v.object({ text: v.string(), clues: cells, safe: cells, mines: cells })),
};
