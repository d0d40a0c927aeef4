// Positions as text: a link, the API's notation, JSMinesweeper's .mine, and all as people type them.
import { SIDES, type Side } from "../board/sides";
import { MAX_HEIGHT, MAX_WIDTH, type Position } from "../coach/positions";
import { undoChatEscapes } from "../platform/chatEscapes";
import { t } from "../platform/words/words";
import { BadText } from "./badText";
import {
  doubtfulIn,
  isEmpty,
  isRow,
  type Line,
  plain,
  rowOf,
  withoutRules,
  withoutTitle,
} from "./rows";

export interface ReadPosition extends Position {
  /** The text is silent about the total, where a link says that the total is unknown. */
  omitsTotal?: boolean;
  /** Symbols that mean a closed cell, but that this text may well use for an open 0. */
  doubtful?: string[];
}

const MAX_CHARACTERS = 100_000;

const SIZE_LINE = /^\W*?(\d+) *[x×*] *(\d+)(?: *[x×*/] *(\d+))?\W*$/i;
const CUT_LINE = /^\W*cut\b/i;
/** What `positionHash` writes, alone or in a link within a message. */
const LINK = /(?:^|\/analyse\/?)#(\d+|u|[ltrb]{1,4}):([\w.?-]+)/i;
/** What makes a keycap of a digit, and characters that take no room. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;

/** `blank` is the doubtful symbol that stands for an open 0, if one does. */
export function readPosition(typed: string, blank?: string): ReadPosition {
  if (typed.length > MAX_CHARACTERS) throw new BadText(t("position-too-long"), true);
  // A phone makes an ellipsis of three dots, which NFKC undoes, and a long dash of two short ones.
  const text = typed.normalize("NFKC").replace(UNSEEN, "").replaceAll("—", "--");
  return fromLink(text) ?? fromJson(text) ?? fromLines(text, blank);
}

export const hasPositionLink = (text: string) => LINK.test(undoChatEscapes(text));

/** As JSMinesweeper writes it, but with no total if that is unknown, and a line for cut sides. */
export function positionText({ grid, mineCount, cut }: Position): string {
  const size = [grid[0]?.length, grid.length, ...(mineCount === null ? [] : [mineCount])];
  const lines = [size.join("x"), ...grid.map((row) => row.replaceAll(".", "H"))];
  if (cut.length) lines.push(`cut: ${cut.join(", ")}`);
  return `${lines.join("\n")}\n`;
}

/** The size and the total, in words. */
export function sizeText({ grid, mineCount }: Position): string {
  const [width, height] = [grid[0]?.length ?? 0, grid.length];
  return mineCount === null
    ? t("position-size-no-total", { width, height })
    : t("board-size", { width, height, mines: mineCount });
}

/** Windows Notepad's "Unicode" is UTF-16, which starts with its mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(utf16).decode(bytes);
}

const numbered = (texts: string[]): Line[] => texts.map((text, at) => ({ text, line: at + 1 }));

const sidesIn = (text: string) => SIDES.filter((side) => text.toLowerCase().includes(side));

/** A total is of the whole board, so it says nothing about a part. */
function withTotal(grid: string[], mineCount: number | null, cut: Side[]): ReadPosition {
  if (cut.length) return { grid, mineCount: null, cut };
  return mineCount === null ? { grid, mineCount, cut, omitsTotal: true } : { grid, mineCount, cut };
}

function fromLink(text: string): Position | null {
  const [, head = "", body] = LINK.exec(undoChatEscapes(text.trim())) ?? [];
  if (!body) return null;
  const rows = body.split("-");
  const [first = "", last = ""] = [rows[0], rows.at(-1)];
  // The sentence that the link ends may have added its own stop or question mark.
  const isPunctuated = /^[.?]+$/.test(last.slice(first.length));
  const cells = isPunctuated ? rows.with(-1, last.slice(0, first.length)) : rows;
  const mineCount = /\d/.test(head) ? Number(head) : null;
  const cut = SIDES.filter((side) => head.toLowerCase().includes(side.charAt(0)));
  return { grid: plain(checked(numbered(cells), mineCount)), mineCount, cut };
}

/** The body of an analysis request, or its list of rows. A row may be a list of cells. */
function fromJson(text: string): ReadPosition | null {
  const value = parsedJson(text);
  const rows: unknown = value?.grid ?? value;
  const isJsonRow = (row: unknown) => typeof row === "string" || Array.isArray(row);
  if (!Array.isArray(rows) || !rows.every(isJsonRow)) return null;
  const mineCount = /^\d+$/.test(String(value?.mine_count)) ? Number(value?.mine_count) : null;
  const cut = sidesIn(String(value?.cut));
  return withTotal(plain(checked(numbered(rows.map(String)), mineCount)), mineCount, cut);
}

/** Also as Python writes it, with single quotes and a comma after the last item. */
function parsedJson(text: string): Record<string, unknown> | null {
  try {
    return JSON.parse(
      text
        .replace(/```\w*/g, "")
        .replaceAll("'", '"')
        .replace(/,\s*(?=[\]}])/g, ""),
    );
  } catch {
    return null;
  }
}

function fromLines(text: string, blank?: string): ReadPosition {
  const all = numbered(text.split(/\r\n?|\n/)).filter((each) => !isEmpty(each));
  const cutLine = all.find((each) => CUT_LINE.test(each.text));
  const cut = sidesIn(cutLine?.text ?? "");
  const lines = all.filter((each) => each !== cutLine);
  const at = lines.findIndex((each) => SIZE_LINE.test(each.text));
  const [, width, height, count] = SIZE_LINE.exec(lines[at]?.text ?? "") ?? [];
  // What stands above the size is a title, unless it is a row: then 1x2 is one too.
  const isSized = width && !lines.slice(0, at).some(isRow);
  const size = isSized ? { width: Number(width), height: Number(height) } : undefined;
  const mineCount = size && count ? Number(count) : null;
  const cells = checked(
    withoutRules(size ? lines.slice(at + 1) : withoutTitle(lines)),
    mineCount,
    size,
  );
  return { ...withTotal(plain(cells, blank), mineCount, cut), doubtful: doubtfulIn(cells) };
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
