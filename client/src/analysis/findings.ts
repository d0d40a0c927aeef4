// What the analysis board says about a position, and about one of its cells.

import { isTurned } from "../board/overlay";
import { guessPage } from "../coach/hintPages";
import { aboutPages, type Page, pageOf } from "../coach/pages";
import { around, nearest, sameCell, symbolAt } from "../engine/symbols";
import type { Position } from "../files/positionText";
import type { Analysis, Cell } from "../platform/api/types";
import { inTurn } from "../platform/words/sentences";
import { language, t } from "../platform/words/words";
import { percentOf } from "../ui/format";

const MOST_NAMED = 4;

/** With a `move`, the view is of it and of the nearest safe cell. */
export function overviewPage(analysis: Analysis, move?: Cell): Page {
  const { exact, safe, mines, odds, hint, best_guess: guess, wrong_flags: wrong } = analysis;
  const guessed = hint && !hint.proven ? guessPage(hint, guess) : null;
  const sentences = [
    !exact && t("too-tangled"),
    guessed?.text,
    safe.length && t("analyse-safe", { count: safe.length }),
    !guessed && mines.length && t("analyse-mines", { count: mines.length }),
    exact && !hint && t("analyse-cleared"),
    wrong.length && t("analyse-wrong-flags", { count: wrong.length }),
    move ? t("analyse-your-move") : hint?.proven && t("analyse-ask-why"),
  ];
  const played = move ? [move] : [];
  const wayOn = (move && nearest(safe, move)) ?? guessed?.focus?.[0] ?? hint?.cell;
  return {
    text: inTurn(...sentences),
    marks: [
      ["mine", mines],
      ["safe", safe],
      ["wrong", wrong],
      ...(guessed?.marks ?? []),
      ["asked", played],
    ],
    focus: wayOn ? [...played, wayOn] : played,
    odds,
  };
}

/** With no numbers at fault, the total is. */
export function clashPage(numbers: Cell[], { grid, mineCount }: Position): Page {
  if (!numbers.length) return pageOf(t("analyse-wrong-total", { count: mineCount }));
  const turned = isTurned(grid);
  const names = numbers.map(({ x, y }) =>
    t("analyse-number-at", {
      number: symbolAt(grid, { x, y }),
      row: 1 + (turned ? x : y),
      column: 1 + (turned ? y : x),
    }),
  );
  const count = numbers.length;
  const text =
    count > MOST_NAMED
      ? t("analyse-clash-many", { count })
      : t("analyse-clash", { count, numbers: new Intl.ListFormat(language()).format(names) });
  return pageOf(text, ["wrong", numbers]);
}

/** An open cell needs no proof: it shows which cells it speaks of. */
export function numberPage(cell: Cell, grid: string[]): Page {
  const closed = around(cell).filter((near) => /[.F]/.test(symbolAt(grid, near)));
  const text = t("analyse-number", { mines: Number(symbolAt(grid, cell)) });
  return pageOf(text, ["asked", closed], ["clue", [cell]]);
}

export function cellPages({ about, best_guess: guess }: Analysis, grid: string[]): Page[] {
  if (!about) return [pageOf(t("too-tangled"))];
  const chance =
    guess && (sameCell(guess.cell, about.cell) ? guess.win_chance : guess.about_win_chance);
  const outlook = chance != null && t("analyse-win-chance", { percent: percentOf(chance) });
  return aboutPages(about, grid).map((page) => ({
    ...page,
    text: about.verdict === "uncertain" ? inTurn(page.text, outlook) : page.text,
    marks: [...(page.marks ?? []), ["asked", [about.cell]]],
  }));
}
