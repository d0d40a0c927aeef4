// What the analysis board says about a position, and about one of its cells.

import type { Side } from "../board/sides";
import { guessPage } from "../coach/hintPages";
import { aboutPages, type Page, pageOf, proofPages } from "../coach/pages";
import type { Position } from "../coach/positions";
import { around, nearest, sameCell, symbolAt } from "../engine/symbols";
import type { Analysis, Cell } from "../platform/api/types";
import { inTurn } from "../platform/words/sentences";
import { language, t } from "../platform/words/words";
import { percentOf } from "../ui/format";

const MOST_NAMED = 4;

const placeOf = ({ x, y }: Cell) => ({ row: y + 1, column: x + 1 });

/** The sides of the grid that a cell lies on. */
function sidesOf({ x, y }: Cell, grid: string[]): Side[] {
  const sides: [Side, boolean][] = [
    ["left", x === 0],
    ["top", y === 0],
    ["right", x + 1 === grid[0]?.length],
    ["bottom", y + 1 === grid.length],
  ];
  return sides.filter(([, isOnIt]) => isOnIt).map(([side]) => side);
}

/** The answer to "is there a safe move?". A safe cell is named, to be found in another game. */
function headlineOf({ conclusion: { kind, cells, text } }: Analysis): string {
  const [cell] = cells;
  return kind === "safe" && cell ? t("analyse-safe-move", placeOf(cell)) : text;
}

/**
 * First what is certain, and then the proof of the safe move or the case for the best guess. With
 * a `move`, the first page shows that move and the nearest safe cell.
 */
export function overviewPages(analysis: Analysis, grid: string[], move?: Cell): Page[] {
  const { exact, safe, mines, odds, hint, conclusion, wrong_flags: wrong } = analysis;
  const guess = hint && !hint.proven ? guessPage(hint, analysis.best_guess) : null;
  const sentences = [
    !exact && safe.length && t("analyse-maybe-more"),
    safe.length && t("analyse-safe", { count: safe.length }),
    mines.length && t("analyse-mines", { count: mines.length }),
    wrong.length && t("analyse-wrong-flags", { count: wrong.length }),
    move ? t("analyse-your-move") : odds && hint && t("analyse-figures"),
  ];
  const ringed = move ? [move] : conclusion.cells;
  const wayOn = move ? nearest(safe, move) : undefined;
  const overview: Page = {
    headline: headlineOf(analysis),
    text: inTurn(...sentences),
    marks: [
      ["mine", mines],
      ["safe", safe],
      ["wrong", wrong],
      ...(guess?.marks ?? []),
      ["asked", ringed],
    ],
    focus: [...ringed, ...(wayOn ? [wayOn] : (guess?.focus ?? []))],
    odds,
  };
  if (guess) return [overview, { ...guess, odds }];
  return [overview, ...(hint ? proofPages(hint.cell, hint.steps, grid) : [])];
}

/** With no numbers at fault, the total is. */
export function clashPage(numbers: Cell[], { grid, mineCount, cut }: Position): Page {
  if (!numbers.length) return pageOf(t("analyse-wrong-total", { count: mineCount ?? 0 }));
  const names = numbers.map((cell) =>
    t("analyse-number-at", { number: symbolAt(grid, cell), ...placeOf(cell) }),
  );
  const count = numbers.length;
  const text =
    count > MOST_NAMED
      ? t("analyse-clash-many", { count })
      : t("analyse-clash", { count, numbers: new Intl.ListFormat(language()).format(names) });
  const isAtWall = numbers.some((cell) => sidesOf(cell, grid).some((side) => !cut.includes(side)));
  return pageOf(inTurn(text, isAtWall && t("analyse-maybe-cut")), ["wrong", numbers]);
}

/** An open cell needs no proof: it shows which cells it speaks of. */
export function numberPage(cell: Cell, { grid, cut }: Position): Page {
  const closed = around(cell).filter((near) => /[.F]/.test(symbolAt(grid, near)));
  const mines = Number(symbolAt(grid, cell));
  const isAtCut = sidesOf(cell, grid).some((side) => cut.includes(side));
  const text = inTurn(t("analyse-number", { mines }), isAtCut && t("analyse-number-at-cut"));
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
