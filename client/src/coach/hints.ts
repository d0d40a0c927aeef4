import type { Analysis, Cell, Hint, Review } from "../api/types";
import { percentOf } from "../ui/format";
import { words } from "../words/coach";
import { type Page, proofPages, unfolded } from "./pages";

const cluesOf = (hint: Hint, grid: string[]) =>
  unfolded(hint.steps, grid).flatMap(({ clues }) => clues);

export function startPage(start: Cell): Page {
  return { text: words.startHere, focus: start, marks: [["safe", [start]]] };
}

/** First where to look, then the cell and why. */
export function hintPages({ hint, wrong_flags: wrong, exact }: Analysis, grid: string[]): Page[] {
  if (!hint) return [{ text: exact ? words.onlyMinesLeft : words.tooTangled }];
  if (!hint.proven) {
    const text = words.mustGuess(percentOf(hint.risk));
    return [{ text, focus: hint.cell, marks: [["guess", [hint.cell]]] }];
  }
  const clues = cluesOf(hint, grid);
  const nudge =
    hint.steps.at(-1)?.technique === "count" ? words.lookAtCount : words.lookHere(clues.length);
  const first: Page = {
    text: wrong.length ? words.wrongFlags(wrong.length) : nudge,
    focus: wrong[0] ?? clues.at(-1),
    marks: [
      ["clue", clues],
      ["wrong", wrong],
    ],
  };
  return [first, ...proofPages(hint.cell, hint.steps, grid)];
}

/** The fatal move in one line, then the proof of the cell that was there to be had. */
export function lossPages({ turning_point: point, moves }: Review): Page[] {
  const fatal = moves.at(-1);
  if (!point || fatal?.risk == null) return [{ text: words.lossUnknown }];
  const { hint, grid } = point;
  const risk = percentOf(fatal.risk);
  if (!hint?.proven) {
    const least = hint && percentOf(hint.risk) < risk ? hint : null;
    const verdict =
      fatal.verdict === "forced-guess" ? words.lossForced(risk) : words.lossRisk(risk);
    if (!least) return [{ text: verdict }];
    const text = `${verdict} ${words.lowestRisk(percentOf(least.risk))}`;
    return [{ text, focus: least.cell, marks: [["guess", [least.cell]]] }];
  }
  const first: Page = {
    text: hint.steps.length ? words.lossAvoidable(risk) : words.lossBeforeStart(risk),
    focus: hint.cell,
    marks: [
      ["clue", hint.steps.at(-1)?.clues ?? []],
      ["safe", [hint.cell]],
    ],
  };
  // The proof is about the board as it was, before the mines were shown.
  return [first, ...proofPages(hint.cell, hint.steps, grid).map((page) => ({ ...page, grid }))];
}
