// What the note says in a round, and which number is lit. None of it depends on where a mine is.
import type { Overlay } from "../board/overlay";
import { around, isOpen, sameCell, symbolAt } from "../engine/symbols";
import { clicksOf, type Game, helperPressesOf, openedOf } from "../game/game";
import { isClick } from "../game/log";
import type { Cell } from "../platform/api/types";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";

/** The player's own openings, the start among them, that show that they know the rules. */
const OPENINGS = { withFlag: 3, withoutFlag: 5 };

export interface Guidance {
  text: string;
  /** What to do next, on a line of its own. */
  next?: string;
  marks?: Overlay["marks"];
}

const isNumber = (grid: string[], cell: Cell) => /[1-8]/.test(symbolAt(grid, cell));
const neighboursOf = (grid: string[], cell: Cell) =>
  around(cell).filter((near) => symbolAt(grid, near) && !sameCell(near, cell));

/** The moves that had an effect, less those that a helper made. */
function ownMoves(game: Game) {
  const answered = game.log.slice(0, game.answered).filter(isClick);
  const count = (clicks: typeof answered, action: string) =>
    clicks.filter((click) => click.action === action && !click.isDead).length;
  return {
    opened: count(answered, "open") - helperPressesOf(game, "reveal-safe").length,
    flagged: count(clicksOf(game), "flag") - helperPressesOf(game, "flag-mine").length,
  };
}

export function knowsTheRules(game: Game): boolean {
  const { opened, flagged } = ownMoves(game);
  return opened >= (flagged > 0 ? OPENINGS.withFlag : OPENINGS.withoutFlag);
}

/** A small number near the middle that has more closed neighbours than mines: it settles none. */
function exampleOn(grid: string[]): Cell | undefined {
  const middle = (grid.length - 1) / 2;
  const minesAround = (cell: Cell) => Number(symbolAt(grid, cell));
  const closedAround = (cell: Cell) =>
    neighboursOf(grid, cell).filter((near) => !isOpen(symbolAt(grid, near))).length;
  const cost = (cell: Cell) => 2 * minesAround(cell) + Math.hypot(cell.x - middle, cell.y - middle);
  return grid
    .flatMap((row, y) => [...row].map((_, x) => ({ x, y })))
    .filter((cell) => isNumber(grid, cell) && closedAround(cell) > minesAround(cell))
    .sort((a, b) => cost(a) - cost(b))[0];
}

function lighting({ grid, board: { start } }: Game, cell: Cell, next?: string): Guidance {
  // A start that is still closed keeps its own mark.
  const isStart = (near: Cell) => start && sameCell(near, start) && symbolAt(grid, near) === ".";
  return {
    text: t("number-means", { count: Number(symbolAt(grid, cell)) }),
    next,
    marks: [
      ["lit", neighboursOf(grid, cell).filter((near) => !isStart(near))],
      ["clue", [cell]],
    ],
  };
}

/** `shown` is the grid with the moves that wait, and `howToFlag` a sentence for this pointer. */
export function guidanceFor(
  game: Game,
  shown: string[],
  isNewcomer: boolean,
  howToFlag: string,
): Guidance {
  if (!openedOf(game))
    return isNewcomer
      ? { text: t("teach-aim"), next: t("daily-begin") }
      : { text: t("daily-begin") };
  const last = clicksOf(game).at(-1);
  const tapped = last?.isDead && isNumber(game.grid, last) ? last : null;
  // Only what the counter shows: saying which flag is wrong would be help.
  if (!tapped && !/[.P]/.test(shown.join(""))) return { text: t("daily-flags-do-not-win") };
  if (!isNewcomer)
    return tapped ? lighting(game, tapped) : { text: inTurn(t("daily-carry-on"), howToFlag) };

  const { opened, flagged } = ownMoves(game);
  const lesson = t(flagged > 0 ? "teach-safe" : "teach-mines");
  if (tapped) return lighting(game, tapped, inTurn(lesson, howToFlag));
  const example = opened <= 1 && flagged <= 0 && exampleOn(game.grid);
  return example ? lighting(game, example, t("teach-another")) : { text: lesson, next: howToFlag };
}
