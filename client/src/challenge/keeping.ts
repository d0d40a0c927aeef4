// A challenge and the friend's game become saved games, each at an address under `/b`.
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

/** No server's id is like it. */
export const isChallengeName = (name: string) => /^x[0-9a-z]{1,7}$/.test(name);

function gradeOf({ width, height, start }: Board, layout: string[]): Board["grade"] {
  if (!start) return null;
  const field = fieldOf(width, height);
  const mines = minesIn(layout).mines.map((mine) => field.index(mine));
  return within(GRADING_STEPS, (budget) => {
    const solver = new Solver(field, mines, field.index(start), budget);
    return solver.run("hard") ? solver.grade : null;
  });
}

/** Returns the path. The same text always leads to the same game. */
function keepOnce(text: string, make: () => Game): string {
  const name = `x${hash(text).toString(36)}`;
  const queue = games.queue(`link:${name}`);
  if (!queue.slot.read()) queue.save(make());
  return `/b/${name}`;
}

export function keepChallenge({
  board,
  layout,
  rival,
  text,
}: Challenge & { text: string }): string {
  return keepOnce(text, () => {
    const grade = gradeOf(board, layout);
    return newGame({ ...board, grade, no_guess: grade !== null }, { kind: "link", rival }, layout);
  });
}

/** Saving it makes the board seen. Closing its review goes back to where the player was. */
export function watch(theirs: FinishedGame): void {
  const path = keepOnce(theirs.layout.join() + logText(theirs.log), () => theirs);
  navigate(`${path}#review-play`, false, REVIEW_ENTRY);
}
