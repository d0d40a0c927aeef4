// What the note says in a round, and which number is lit. None of it depends on where a mine is.
import type { Overlay } from "../board/overlay";
import { around, includes, isOpen, sameCell, symbolAt } from "../engine/symbols";
import { clicksOf, type Game, openedOf } from "../game/game";
import { isReadyToChord, minesProvenBy } from "../game/intent";
import { isClick } from "../game/log";
import type { Cell } from "../platform/api/types";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";

/** So many cells opened by the player, the start among them, show that they know the rules. */
const OPENINGS_WITHOUT_FLAG = 5;
/** The first flag brings the rule for safe cells, which stays until it has been used this often. */
const OPENINGS_AFTER_FLAG = 2;

export interface Guidance {
  text: string;
  /** What to do next, on a line of its own. */
  next?: string;
  marks?: Overlay["marks"];
}

const isNumber = (grid: string[], cell: Cell) => /[1-8]/.test(symbolAt(grid, cell));
const neighboursOf = (grid: string[], cell: Cell) =>
  around(cell).filter((near) => symbolAt(grid, near) && !sameCell(near, cell));

const numbersOn = (grid: string[]): Cell[] =>
  grid.flatMap((row, y) => [...row].map((_, x) => ({ x, y }))).filter((it) => isNumber(grid, it));

/** What the player has done, in order: the opens and flags that had an effect, less a helper's. */
function ownMoves({ log, answered, replies }: Game): ("open" | "flag")[] {
  const helpersCells = replies.flatMap(({ proof }) => proof?.cell ?? []);
  return log.flatMap((entry, at) => {
    if (!isClick(entry) || entry.isDead || includes(helpersCells, entry)) return [];
    // A flag shows at once, but an open may yet turn out to be a mine.
    if (entry.action === "open" && at < answered) return ["open" as const];
    return entry.action === "flag" ? ["flag" as const] : [];
  });
}

export function knowsTheRules(game: Game): boolean {
  const moves = ownMoves(game);
  const firstFlag = moves.indexOf("flag");
  if (firstFlag < 0 || firstFlag >= OPENINGS_WITHOUT_FLAG) {
    return moves.length >= OPENINGS_WITHOUT_FLAG;
  }
  // The start is no use of the rule, even if a flag came before it.
  const sinceFlag = moves.slice(Math.max(firstFlag, moves.indexOf("open") + 1));
  return sinceFlag.filter((move) => move === "open").length >= OPENINGS_AFTER_FLAG;
}

/** The rule to teach now, or null if no rule about a single number applies anywhere. */
function ruleFor(grid: string[], hasFlagged: boolean): string | null {
  const numbers = numbersOn(grid);
  const provingMines = numbers.filter((cell) => minesProvenBy(grid, cell).length > 0);
  const provesSafe = numbers.some((cell) => isReadyToChord(grid, cell));
  if (provesSafe || (hasFlagged && provingMines.length > 0)) return t("teach-safe");
  if (provingMines.length === 0) return null;
  const count = Math.min(...provingMines.map((cell) => Number(symbolAt(grid, cell))));
  return count === 1 ? t("teach-mines") : t("teach-more-mines", { count });
}

/** A small number near the middle that has more closed neighbours than mines: it settles none. */
function exampleOn(grid: string[]): Cell | undefined {
  const middle = (grid.length - 1) / 2;
  const minesAround = (cell: Cell) => Number(symbolAt(grid, cell));
  const closedAround = (cell: Cell) =>
    neighboursOf(grid, cell).filter((near) => !isOpen(symbolAt(grid, near))).length;
  const cost = (cell: Cell) => 2 * minesAround(cell) + Math.hypot(cell.x - middle, cell.y - middle);
  return numbersOn(grid)
    .filter((cell) => closedAround(cell) > minesAround(cell))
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

export interface Pupil {
  isNewcomer: boolean;
  /** A sentence for the pointer that is in use. */
  howToFlag: string;
  canRevealSafe: boolean;
}

/** What to do next, in a rule that applies to this board. */
function lessonFor(game: Game, grid: string[], { howToFlag, canRevealSafe }: Pupil): Guidance {
  const rule = ruleFor(grid, ownMoves(game).includes("flag"));
  if (rule) return { text: rule, next: howToFlag };
  const button = t("helper-reveal-safe");
  return {
    text: t("teach-compare"),
    next: canRevealSafe ? t("teach-helper", { button }) : howToFlag,
  };
}

/** `shown` is the grid with the moves that wait. */
export function guidanceFor(game: Game, shown: string[], pupil: Pupil): Guidance {
  const { isNewcomer, howToFlag } = pupil;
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

  // A cell that waits for the server counts as closed, so that the words change only once.
  const lesson = lessonFor(
    game,
    shown.map((row) => row.replaceAll("P", ".")),
    pupil,
  );
  if (tapped) return lighting(game, tapped, inTurn(lesson.text, lesson.next));
  const hasOnlyBegun = ownMoves(game).every((move, at) => move === "open" && at === 0);
  const example = hasOnlyBegun && exampleOn(game.grid);
  return example ? lighting(game, example, t("teach-another")) : lesson;
}
