/**
 * The client's advice as a program, for the tests' simulated players. It reads JSON:
 *
 *   {"reviewed": [{"board": {…}, "review": {…}}], "careers": [[{"game": 0, "times": […], …}]]}
 *
 * A career is a player's games, oldest first. Each names one of `reviewed`, and has the clock at
 * each of its clicks and the fields of its summary. For each career it prints a line of JSON with
 * what that player would be told.
 */
import { readFileSync } from "node:fs";
import { adviceOf } from "../src/advice/advice";
import { improvementOf } from "../src/advice/improvement";
import { atMainLevel, evidenceIn, gamesToStudy } from "../src/advice/recent";
import { studyOf } from "../src/coach/study";
import type { Summary } from "../src/game/archive/summary";
import type { Click } from "../src/game/log";
import type { Board, Review } from "../src/platform/api/types";

type Played = Summary & { game: number; times: number[] };
type Reviewed = { board: Board; review: Review };

const { reviewed, careers }: { reviewed: Reviewed[]; careers: Played[][] } = JSON.parse(
  readFileSync(0, "utf8"),
);

function withStudy({ game, times, ...summary }: Played): Summary {
  const { board, review } = reviewed[game] as Reviewed;
  const clicks = times.map((ms) => ({ ms }) as Click);
  return { ...summary, study: studyOf(clicks, review, board) };
}

for (const career of careers) {
  const summaries = atMainLevel(career.map(withStudy));
  const { recent, earlier } = evidenceIn(gamesToStudy(summaries), ({ study }) => study);
  const told = { advice: adviceOf(recent, earlier), improvement: improvementOf(summaries) };
  console.log(JSON.stringify(told));
}
