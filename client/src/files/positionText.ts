// Positions as text: the API's notation, JSMinesweeper's .mine, and both as people type them.
import { t } from "../platform/words/words";

export interface Position {
  /** Of `.`, `F` and `0` to `8`. */
  grid: string[];
  mineCount: number;
}

/** Rows alone do not say how many mines there are. */
export interface ReadPosition {
  grid: string[];
  mineCount: number | null;
  /** Symbols that mean a closed cell, but that this text may well use for an open 0. */
  doubtful?: string[];
}

export const MAX_WIDTH = 50;
export const MAX_HEIGHT = 30;
const MAX_CHARACTERS = 100_000;

const SIZE_LINE = /^\W*?(\d+) *[x×*] *(\d+)(?: *[x×*/] *(\d+))?\W*$/i;
const LINK = /^(?:\S*\/analyse)?#(\d+):(\S+?)(?:@\d+,\d+)?$/;
/** A blank line, a spreadsheet's empty row, a rule or a chat's fence. */
const NO_ROW = /^(?:[\s,;|"'[\]+-]*|```\w*)$/;

/** Some write an open 0 with one of these. Chat apps offer the squares. */
const CLOSED_OR_BLANK = "._⬜⬛◻◼◽◾□■🟦🟩🟫🟨🟧🟪";
const CLOSED = `HX?#❓❔${CLOSED_OR_BLANK}`;
const FLAGS = "F🚩⚑";
const CELLS = `0-8${FLAGS}${CLOSED}`;
/** What makes a keycap of a digit, and characters that take no room. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;

export class BadText extends Error {
  /** `isOtherText`: nothing in it looked like a position. */
  constructor(
    message: string,
    readonly isOtherText = false,
  ) {
    super(message);
  }
}

/** What was read, or else what is wrong with the text. */
export function orFault<Read>(read: () => Read): Read | BadText {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadText) return error;
    throw error;
  }
}

interface Line {
  text: string;
  line: number;
}

/** `blank` is the doubtful symbol that stands for an open 0, if one does. */
export function readPosition(typed: string, blank?: string): ReadPosition {
  if (typed.length > MAX_CHARACTERS) throw new BadText(t("position-too-long"), true);
  // This also undoes the ellipsis that a phone makes of three dots.
  const text = typed.normalize("NFKC").replace(UNSEEN, "");
  const [, mines, rows] = LINK.exec(text.trim()) ?? [];
  if (rows)
    return {
      grid: plain(checked(numbered(rows.split("-")), Number(mines))),
      mineCount: Number(mines),
    };
  const json = fromJson(text);
  if (json) return { ...json, grid: plain(checked(numbered(json.grid), json.mineCount)) };

  const lines = numbered(text.split(/\r\n?|\n/)).filter((each) => !NO_ROW.test(each.text));
  const at = lines.findIndex((each) => SIZE_LINE.test(each.text));
  const [, width, height, count] = SIZE_LINE.exec(lines[at]?.text ?? "") ?? [];
  // What stands above the size is a title, unless it is a row: then 1x2 is one too.
  const isSized = width && !lines.slice(0, at).some(isRow);
  const mineCount = isSized && count ? Number(count) : null;
  const cells = isSized
    ? checked(lines.slice(at + 1), mineCount, { width: Number(width), height: Number(height) })
    : checked(lines, null);
  return { grid: plain(cells, blank), mineCount, doubtful: doubtfulIn(cells) };
}

/** As JSMinesweeper writes it. */
export function positionText({ grid, mineCount }: Position): string {
  const rows = grid.map((row) => row.replaceAll(".", "H"));
  return `${[`${grid[0]?.length}x${grid.length}x${mineCount}`, ...rows].join("\n")}\n`;
}

/** Windows Notepad's "Unicode" is UTF-16, which starts with its mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(utf16).decode(bytes);
}

const numbered = (texts: string[]): Line[] => texts.map((text, at) => ({ text, line: at + 1 }));
const isRow = ({ text }: Line) => new RegExp(`^[${CELLS}\\s,;|"'[\\]]+$`, "iu").test(text);

function plain(rows: string[], blank?: string): string[] {
  const symbolOf = (cell: string) => (FLAGS.includes(cell) ? "F" : cell === blank ? "0" : ".");
  return rows.map((row) => row.replace(/\D/gu, symbolOf));
}

/** A text that has two symbols for closed, and none for an open 0, may mean one of them so. */
function doubtfulIn(rows: string[]): string[] | undefined {
  const symbols = new Set(rows.join(""));
  const closed = [...symbols].filter((symbol) => CLOSED.includes(symbol));
  const doubtful = closed.filter((symbol) => CLOSED_OR_BLANK.includes(symbol));
  return closed.length > 1 && doubtful.length && !symbols.has("0") ? doubtful : undefined;
}

/** The body of an analysis request, or its list of rows, in JSON's quotes or Python's. */
function fromJson(text: string): ReadPosition | null {
  try {
    const value = JSON.parse(text.replace(/```\w*/g, "").replaceAll("'", '"'));
    const { grid = value, mine_count: count } = value;
    const isRows = Array.isArray(grid) && grid.every((row) => typeof row === "string");
    const mineCount = /^\d+$/.test(count) ? Number(count) : null;
    return isRows ? { grid, mineCount } : null;
  } catch {
    return null;
  }
}

function rowOf({ text, line }: Line, isFirst: boolean): string {
  const bare = text.replace(/["'[\]]/g, "").trim();
  const row = bare.replace(/[\s,;|]/g, "");
  const [stray] = new RegExp(`[^${CELLS}]`, "iu").exec(row) ?? [];
  if (stray) {
    const code = `U+${stray.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
    const symbol = /[\p{C}\p{M}]/u.test(stray) ? code : stray;
    throw new BadText(t("position-bad-symbol", { line, symbol }), isFirst);
  }
  // Dropping an empty cell, or reading 10 as two cells, would move all those after it.
  if (/[,;\t] *[,;\t]+ *[^\s,;]/.test(bare.replace(/([,;])\t/g, "$1"))) {
    throw new BadText(t("position-empty-cell", { line }));
  }
  const cells = bare.split(/[\s,;|]+/).filter(Boolean);
  const number = cells.some((cell) => cell.length === 1) && cells.find((it) => /^\d\d$/.test(it));
  if (number) throw new BadText(t("position-bad-symbol", { line, symbol: number }));
  return row.toUpperCase();
}

/** The rows, in the text's own symbols. */
function checked(
  lines: Line[],
  mineCount: number | null,
  size?: { width: number; height: number },
): string[] {
  const grid = lines.map((line, at) => rowOf(line, !size && !at));
  const widths = grid.map((row) => [...row].length);
  const { width = widths[0] ?? 0, height = grid.length } = size ?? {};
  if (width > MAX_WIDTH || height > MAX_HEIGHT) {
    const most = { mostWidth: MAX_WIDTH, mostHeight: MAX_HEIGHT };
    throw new BadText(t("position-too-large", { width, height, ...most }));
  }
  if (!grid[0]) throw new BadText(t("position-no-rows"), !size);
  for (const [at, { line }] of lines.entries()) {
    const count = widths[at] ?? 0;
    if (count === width) continue;
    const values = { line, count, width };
    throw new BadText(t(size ? "position-row-and-size" : "position-row-and-first", values));
  }
  if (grid.length !== height) {
    throw new BadText(t("position-row-count", { count: grid.length, height }));
  }
  if (mineCount !== null && mineCount > width * height) {
    throw new BadText(t("position-too-many-mines", { width, height }));
  }
  return grid;
}
