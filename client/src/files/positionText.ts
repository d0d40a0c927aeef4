// Positions as text: the API's notation, JSMinesweeper's .mine, and both as people type them.
import { t } from "../platform/words/words";

export interface Position {
  /** Of `.`, `F` and `0` to `8`. */
  grid: string[];
  mineCount: number;
}

/** Rows alone do not say how many mines there are. */
export type ReadPosition = Omit<Position, "mineCount"> & { mineCount: number | null };

export const MAX_WIDTH = 50;
export const MAX_HEIGHT = 30;
const MAX_CHARACTERS = 100_000;

const SIZE_LINE = /^\W*?(\d+) *[x×*] *(\d+)(?: *[x×*/] *(\d+))?\W*$/i;
const LINK = /^(?:\S*\/analyse)?#(\d+):(\S+)$/;
/** A blank line, a spreadsheet's empty row, a rule or a chat's fence. */
const NO_ROW = /^(?:[\s,;|"'[\]+-]*|```\w*)$/;

export class BadPosition extends Error {
  /** `isOtherText`: nothing in it looked like a position. */
  constructor(
    message: string,
    readonly isOtherText = false,
  ) {
    super(message);
  }
}

interface Line {
  text: string;
  line: number;
}

export function readPosition(typed: string): ReadPosition {
  if (typed.length > MAX_CHARACTERS) throw new BadPosition(t("position-too-long"), true);
  // This also undoes the ellipsis that a phone makes of three dots.
  const text = typed.normalize("NFKC").replaceAll("\ufeff", "");
  const [, mines, rows] = LINK.exec(text.trim()) ?? [];
  if (rows) return checked(numbered(rows.split("-")), Number(mines));
  const json = fromJson(text);
  if (json) return checked(numbered(json.grid), json.mineCount);

  const lines = numbered(text.split(/\r\n?|\n/)).filter((each) => !NO_ROW.test(each.text));
  const at = lines.findIndex((each) => SIZE_LINE.test(each.text));
  const [, width, height, count] = SIZE_LINE.exec(lines[at]?.text ?? "") ?? [];
  // What stands above the size is a title, unless it is a row: then 1x2 is one too.
  if (!width || lines.slice(0, at).some(isRow)) return checked(lines, null);
  const size = { width: Number(width), height: Number(height) };
  return checked(lines.slice(at + 1), count ? Number(count) : null, size);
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
const isRow = ({ text }: Line) => /^[0-8.FHX?_#\s,;|"'[\]]+$/i.test(text);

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
  const [symbol] = /[^0-8.FHX?_#]/iu.exec(row) ?? [];
  if (symbol) throw new BadPosition(t("position-bad-symbol", { line, symbol }), isFirst);
  // Dropping an empty cell, or reading 10 as two cells, would move all those after it.
  if (/[,;\t] *[,;\t]+ *[^\s,;]/.test(bare.replace(/([,;])\t/g, "$1"))) {
    throw new BadPosition(t("position-empty-cell", { line }));
  }
  const cells = bare.split(/[\s,;|]+/).filter(Boolean);
  const number = cells.some((cell) => cell.length === 1) && cells.find((it) => /^\d\d$/.test(it));
  if (number) throw new BadPosition(t("position-bad-symbol", { line, symbol: number }));
  return row.toUpperCase().replace(/[^\dF]/g, ".");
}

function checked(
  lines: Line[],
  mineCount: number | null,
  size?: { width: number; height: number },
): ReadPosition {
  const grid = lines.map((line, at) => rowOf(line, !size && !at));
  const { width = grid[0]?.length ?? 0, height = grid.length } = size ?? {};
  if (width > MAX_WIDTH || height > MAX_HEIGHT) {
    const most = { mostWidth: MAX_WIDTH, mostHeight: MAX_HEIGHT };
    throw new BadPosition(t("position-too-large", { width, height, ...most }));
  }
  if (!grid[0]) throw new BadPosition(t("position-no-rows"), !size);
  for (const [at, { line }] of lines.entries()) {
    const count = grid[at]?.length ?? 0;
    if (count === width) continue;
    const values = { line, count, width };
    throw new BadPosition(t(size ? "position-row-and-size" : "position-row-and-first", values));
  }
  if (grid.length !== height) {
    throw new BadPosition(t("position-row-count", { count: grid.length, height }));
  }
  if (mineCount !== null && mineCount > width * height) {
    throw new BadPosition(t("position-too-many-mines", { width, height }));
  }
  return { grid, mineCount };
}
