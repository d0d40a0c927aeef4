// The board of a race, as much of it as a link can tell.
import * as v from "valibot";
import { gradeOf } from "../engine/grading";
import { play } from "../engine/rules";
import { closedGrid, symbolAt } from "../engine/symbols";
import type { Cell, Move } from "../engine/types";
import { minesIn } from "../game/game";
import { classicBoard } from "../game/levels";
import { board as boardShape } from "../platform/api/shapes";
import type { Board } from "../platform/api/types";

/** Two links belong to one race if they have the same course. */
export interface Course {
  /** Rows, with `*` for a mine. */
  layout: string[];
  start: Cell | null;
  rules: Board["kind"];
}

const DAILY_RULES = { chording: false, question_marks: false, flags_stop_cascade: true };

export const courseOf = ({ board, layout }: { board: Board; layout: string[] }): Course => ({
  layout,
  start: board.start ?? null,
  rules: board.kind,
});

/** It has no id and no grade: a link makes no claim that the device cannot check. */
export function boardOf({ layout, start, rules }: Course): Board {
  const { width, height, mines } = minesIn(layout);
  const board = { ...classicBoard({ width, height, mine_count: mines.length }), start };
  return rules === "daily" ? { ...board, kind: "daily", rules: DAILY_RULES } : board;
}

export function gradedBoardOf(course: Course): Board {
  const grade = course.start && gradeOf(minesIn(course.layout), course.start);
  return { ...boardOf(course), grade, no_guess: grade !== null };
}

export function isPlayable(course: Course): boolean {
  const { layout, start } = course;
  const board = boardOf(course);
  const isRectangle = layout.every((row) => row.length === board.width);
  return isRectangle && v.is(boardShape, board) && (!start || symbolAt(layout, start) === ".");
}

/** Plays moves on the closed board, or on from `grid`. */
export function playOn(course: Course, moves: Move[], grid = closedGrid(minesIn(course.layout))) {
  return play(minesIn(course.layout), grid, moves, course.rules === "daily");
}

/** Whether the rules allow each move, and the game ends with the last one and no sooner. */
export function isWholeGame(course: Course, moves: Move[]): boolean {
  const { rules } = boardOf(course);
  const isAllowed = (move: Move) =>
    symbolAt(course.layout, move) !== "" &&
    (move.action !== "chord" || rules.chording) &&
    (move.action !== "question" || rules.question_marks);
  if (!moves.every(isAllowed)) return false;
  const { status, applied } = playOn(course, moves);
  return status !== "playing" && applied === moves.length;
}
