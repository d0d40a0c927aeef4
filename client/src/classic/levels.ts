// As in GET /v1/levels, which a test compares. They are here so that a board shows with no network.
import type { Board } from "../api/types";
import type { Level, Size } from "../storage/schemas";

export type StandardLevel = Exclude<Level, "custom">;

export const LEVELS: Record<StandardLevel, Size> = {
  beginner: { width: 9, height: 9, mine_count: 10 },
  intermediate: { width: 16, height: 16, mine_count: 40 },
  expert: { width: 30, height: 16, mine_count: 99 },
};
export const STANDARD_LEVELS = Object.keys(LEVELS) as StandardLevel[];

export function limitsFor({ width, height }: Size): Record<keyof Size, [number, number]> {
  return { width: [5, 50], height: [5, 30], mine_count: [1, width * height - 9] };
}

export function undealtBoard({ width, height, mine_count }: Size): Board {
  const rules = { chording: true, question_marks: true, flags_stop_cascade: false };
  return {
    id: "",
    kind: "classic",
    width,
    height,
    mine_count,
    start: null,
    no_guess: false,
    grade: null,
    rules,
  };
}
