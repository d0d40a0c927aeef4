// What reviews tell about a player: how long each technique takes them, how often they guess, and
// what their habits cost.

import type { Study } from "../game/archive/study";
import type { Click } from "../game/log";
import type { Board, Review } from "../platform/api/types";
import { costsOf, isReveal } from "./habits";

function addThinking(study: Study, name: string, moves: number, ms: number): void {
  const [before, spent] = study.thinking[name] ?? [0, 0];
  study.thinking[name] = [before + moves, spent + ms];
}

const emptyStudy = (): Study => ({ reveals: 0, avoidable: 0, thinking: Object.create(null) });

/** A reveal's thinking runs from the reveal before it, so the flags between them are part of it. */
export function studyOf(moves: Click[], review: Review, board: Board): Study {
  const study = emptyStudy();
  let since = 0;
  for (const [at, move] of review.moves.entries()) {
    const { verdict, technique, pattern } = move;
    const ms = moves[at]?.ms;
    if (ms === undefined || !isReveal(move)) continue;
    // The first opening comes before the clock starts.
    if (study.reveals && technique) {
      addThinking(study, pattern ?? technique, 1, Math.max(0, ms - since));
    }
    study.reveals++;
    if (verdict === "avoidable-guess") study.avoidable++;
    since = ms;
  }
  return { ...study, costs: costsOf(moves, review, board) };
}

export function sumOf(studies: Study[]): Study {
  const sum = emptyStudy();
  for (const { reveals, avoidable, thinking } of studies) {
    sum.reveals += reveals;
    sum.avoidable += avoidable;
    for (const [name, [moves, ms]] of Object.entries(thinking)) addThinking(sum, name, moves, ms);
  }
  return sum;
}
