// As in GET /v1/levels, which a test compares. They are here so that classic needs no network.
import type { Size } from "../engine/types";
import type { Board } from "../platform/api/types";
import { type Level, mostMinesOn } from "../platform/settings";
import { type Game, newGame } from "./game";

export type StandardLevel = Exclude<Level, "custom">;

export const FIELDS = ["width", "height", "mine_count"] as const;

export const LEVELS: Record<StandardLevel, Size> = {
  beginner: { width: 9, height: 9, mine_count: 10 },
  intermediate: { width: 16, height: 16, mine_count: 40 },
  expert: { width: 30, height: 16, mine_count: 99 },
};
export const STANDARD_LEVELS = Object.keys(LEVELS) as StandardLevel[];

/** The standard level with these sides and mines, if there is one. */
export const levelSized = (size: Size) =>
  STANDARD_LEVELS.find((level) => FIELDS.every((field) => LEVELS[level][field] === size[field]));

const SIDES = { width: [5, 50], height: [5, 30] } as const;

/** The least and the most. There is no limit for mines until both sides are within theirs. */
export function limitsFor(size: Size, field: keyof Size): readonly [number, number] | null {
  if (field !== "mine_count") return SIDES[field];
  const hasSides = isAllowed(size, "width") && isAllowed(size, "height");
  return hasSides ? [1, mostMinesOn(size)] : null;
}

export function isAllowed(size: Size, field: keyof Size): boolean {
  const [least, most] = limitsFor(size, field) ?? [1, 0];
  return Number.isInteger(size[field]) && size[field] >= least && size[field] <= most;
}

/** A board under classic's rules that no server knows. */
export function classicBoard({ width, height, mine_count }: Size): Board {
  const rules = { chording: true, question_marks: true, flags_stop_cascade: false };
  const unknown = { id: "", start: null, no_guess: false, grade: null };
  return { kind: "classic", width, height, mine_count, rules, ...unknown };
}

/** A classic game, which the device deals at the first click. */
export const undealtGame = (level: Level, size: Size): Game =>
  newGame(classicBoard(size), { kind: "classic", level });
