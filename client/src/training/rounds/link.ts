// A round's puzzles as the text of a link. It holds the positions themselves, so it opens the same
// puzzles on any server and in any later release. docs/puzzles.md describes the format.
import type { Theme } from "../../coach/themes";
import type { Position } from "./puzzles";

const VERSION = "1";
/** Links rest on the order of these three. */
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
const SYMBOLS = "012345678.F";
const THEME_CODES: Theme[] = [
  "single",
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
  "disguised",
  "frontier",
  "count",
];
const SIDE = 7;
/** 49 symbols of 11 kinds fit in this many digits. */
const GRID_DIGITS = 33;
const PUZZLE_DIGITS = 2 + GRID_DIGITS;
const MOST_PUZZLES = 20;

/** The same number, written with another alphabet in `length` letters. Null if it does not fit. */
function rewritten(text: string, from: string, to: string, length: number): string | null {
  let number = 0n;
  for (const letter of text) number = number * BigInt(from.length) + BigInt(from.indexOf(letter));
  let written = "";
  while (written.length < length) {
    written = to.charAt(Number(number % BigInt(to.length))) + written;
    number /= BigInt(to.length);
  }
  return number === 0n ? written : null;
}

function positionText({ theme, mine_count, grid }: Position): string {
  const cells = rewritten(grid.join(""), SYMBOLS, DIGITS, GRID_DIGITS);
  return DIGITS.charAt(THEME_CODES.indexOf(theme)) + DIGITS.charAt(mine_count) + cells;
}

export const puzzlesText = (positions: Position[]) =>
  VERSION + DIGITS.charAt(positions.length) + positions.map(positionText).join("");

const piecesOf = (text: string, length: number) => text.match(RegExp(`.{${length}}`, "g")) ?? [];

function parsePosition(text: string): Position | null {
  const theme = THEME_CODES[DIGITS.indexOf(text.charAt(0))];
  const cells = rewritten(text.slice(2), DIGITS, SYMBOLS, SIDE * SIDE);
  if (!theme || !cells) return null;
  return { theme, mine_count: DIGITS.indexOf(text.charAt(1)), grid: piecesOf(cells, SIDE) };
}

/** Null if the text is damaged or cut short. Punctuation that a chat has left on its end is ignored. */
export function parsePuzzles(text: string): Position[] | null {
  const [, version, countDigit = "", body = ""] = /^(.)(.)([0-9a-z]*)/.exec(text) ?? [];
  const count = DIGITS.indexOf(countDigit);
  if (version !== VERSION || count < 1 || count > MOST_PUZZLES) return null;
  if (body.length !== count * PUZZLE_DIGITS) return null;
  const positions = piecesOf(body, PUZZLE_DIGITS).map(parsePosition);
  return positions.every((position) => position !== null) ? positions : null;
}
