// The rows of a position, in the symbols and with the separators that people use.
import { t } from "../platform/words/words";
import { BadText } from "./badText";

/** Some write an open 0 with one of these. Chat apps offer the squares. */
const CLOSED_OR_BLANK = "._⬜⬛◻◼◽◾□■🟦🟩🟫🟨🟧🟪-";
const CLOSED = `HX?#❓❔${CLOSED_OR_BLANK}`;
/** M is a mine that the player has found. Like any flag, it is checked and never believed. */
const FLAGS = "FM🚩⚑";
/** For a character class, so the dash must stay last. */
const CELLS = `0-8${FLAGS}${CLOSED}`;

/** A blank line, a spreadsheet's empty row or a chat's fence. */
const EMPTY = /^(?:[\s,;|"'[\]]*|```\w*)$/;
const ONLY_DASHES = /^[\s,;|"'[\]+-]+$/;
/** The line of a table, such as `+---+` or `|---|`. */
const TABLE_RULE = /\+|\| ?--/;
/** How programs often write a closed cell, where the cells are set apart. */
const MINUS_ONE = /(?<=^|[\s,;|])-1(?=$|[\s,;|])/g;
const SEPARATORS = /[\s,;|]+/;

export interface Line {
  text: string;
  /** Its number in the text, from 1. */
  line: number;
}

export const isEmpty = ({ text }: Line) => EMPTY.test(text);

export const isRow = ({ text }: Line) =>
  !ONLY_DASHES.test(text) && new RegExp(`^[\\s,;|"'[\\]${CELLS}]+$`, "iu").test(text);

/** A line of dashes is a row of closed cells, unless the text has another symbol for those. */
export function withoutRules(lines: Line[]): Line[] {
  const others = lines.filter(({ text }) => !ONLY_DASHES.test(text));
  const symbols = others.flatMap(({ text }) => [...bare(text).toUpperCase()]);
  const closed = symbols.filter((symbol) => CLOSED.includes(symbol));
  const areDashesCells = closed.includes("-") || !closed.length;
  const isTableRule = ({ text }: Line) => ONLY_DASHES.test(text) && TABLE_RULE.test(text);
  return areDashesCells ? lines.filter((line) => !isTableRule(line)) : others;
}

/** Without the lines of words above the first row. A row with a slip in it is not such a line. */
export function withoutTitle(lines: Line[]): Line[] {
  const isWords = ({ text }: Line) => {
    const letters = [...text.matchAll(/(?![fhmx])\p{L}/giu)];
    return 2 * letters.length > text.replace(/\s/g, "").length;
  };
  const first = lines.findIndex((line) => !isWords(line));
  return lines.slice(Math.max(0, first));
}

/** Without its quotes and brackets, and with the numbers that a program writes as plain symbols. */
function bare(text: string): string {
  const unquoted = text
    .replace(/["'[\]]/g, "")
    .replaceAll("−", "-")
    .trim();
  if (!SEPARATORS.test(unquoted)) return unquoted;
  const numbers = unquoted.split(SEPARATORS).filter((cell) => /\d/.test(cell));
  const areDecimals = numbers.every((number) => /^-?\d\.0*$/.test(number));
  return (areDecimals ? unquoted.replace(/(\d)\.0*/g, "$1") : unquoted).replace(MINUS_ONE, "H");
}

/** One symbol a cell, as the text has it. `isFirst`: nothing before it looked like a position. */
export function rowOf({ text, line }: Line, isFirst: boolean): string {
  const spaced = bare(text);
  const cells = spaced.split(SEPARATORS).filter(Boolean);
  const row = cells.join("");
  const [stray] = new RegExp(`[^${CELLS}]`, "iu").exec(row) ?? [];
  if (stray) {
    const code = `U+${stray.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
    const symbol = /[\p{C}\p{M}]/u.test(stray) ? code : stray;
    throw new BadText(t("position-bad-symbol", { line, symbol }), isFirst);
  }
  // Dropping an empty cell, or reading 10 or -2 as two cells, would move all those after it.
  if (/[,;\t] *[,;\t]+ *[^\s,;]/.test(spaced.replace(/([,;])\t/g, "$1"))) {
    throw new BadText(t("position-empty-cell", { line }));
  }
  const hasSingleCells = cells.some((cell) => cell.length === 1);
  const number = hasSingleCells && cells.find((cell) => /^[\d-]\d$/.test(cell));
  if (number) throw new BadText(t("position-bad-symbol", { line, symbol: number }));
  return row.toUpperCase();
}

/** In the API's notation. `blank` is the symbol that stands for an open 0, if one does. */
export function plain(rows: string[], blank?: string): string[] {
  const symbolOf = (cell: string) => {
    if (FLAGS.includes(cell)) return "F";
    return cell === blank ? "0" : ".";
  };
  return rows.map((row) => row.replace(/\D/gu, symbolOf));
}

/** A text that has two symbols for closed, and none for an open 0, may mean one of them so. */
export function doubtfulIn(rows: string[]): string[] | undefined {
  const symbols = new Set(rows.join(""));
  const closed = [...symbols].filter((symbol) => CLOSED.includes(symbol));
  const doubtful = closed.filter((symbol) => CLOSED_OR_BLANK.includes(symbol));
  return closed.length > 1 && doubtful.length && !symbols.has("0") ? doubtful : undefined;
}
