// A challenge and the friend's game as games of this device.
import { within } from "../engine/budget";
import { fieldOf } from "../engine/field";
import { Solver } from "../engine/solver";
import { hash } from "../game/archive/summary";
import { type FinishedGame, type Game, minesIn, newGame } from "../game/game";
import { games } from "../game/games";
import { logText } from "../game/log";
import { REVIEW_ENTRY } from "../game/screen/reviewRoute";
import type { Board } from "../platform/api/types";
import { navigate } from "../platform/router";
import type { Challenge } from "./link";

/** A few hundredths of a second. A board that needs more is said to need a guess, perhaps. */
const GRADING_STEPS = 10_000_000;

function gradeOf({ width, height, start }: Board, layout: string[]): Board["grade"] {
  if (!start) return null;
  const field = fieldOf(width, height);
  const mines = minesIn(layout).mines.map((mine) => field.index(mine));
  return within(GRADING_STEPS, (budget) => {
    const solver = new Solver(field, mines, field.index(start), budget);
    return solver.run("hard") ? solver.grade : null;
  });
}

export function gameOfChallenge({ board, layout, rival }: Challenge): Game {
  const grade = gradeOf(board, layout);
  const graded = { ...board, grade, no_guess: grade !== null };
  return newGame(graded, { kind: "challenge", rival }, layout);
}

/** Saving it makes the board seen. Closing its review goes back to where the player was. */
export function watch(theirs: FinishedGame): void {
  const id = `watched-${hash(theirs.layout.join() + logText(theirs.log)).toString(36)}`;
  navigate(`${games.keep({ ...theirs, id })}#review-play`, false, REVIEW_ENTRY);
}
