// The text of a challenge, which follows the `#` of its link. docs/formats.md describes it.
// Links live on in chats, so nothing about version 1 may change.
import * as v from "valibot";
import { play } from "../engine/rules";
import { closedGrid, symbolAt } from "../engine/symbols";
import { hash } from "../game/archive/summary";
import { minesIn, type Rival } from "../game/game";
import { classicBoard } from "../game/levels";
import { type Click, isClick, logText, parseLog } from "../game/log";
import { board as boardShape } from "../platform/api/shapes";
import type { Board } from "../platform/api/types";

export interface Challenge {
  board: Board;
  layout: string[];
  rival?: Rival;
}

export type LinkFault = "cut-short" | "damaged" | "newer" | "unknown";

/** Of a whole link, so that it fits a chat message of 2,000 characters beside a sentence. */
export const LONGEST_LINK = 1900;

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** The fields after the version, in order, and how many digits each has. */
const HEADER = { width: 1, height: 1, rules: 1, start: 2, time: 1, ms: 7, clicks: 2 };
const HEADER_END = Object.values(HEADER).reduce((sum, digits) => sum + digits, VERSION.length);
const CLICK_DIGITS = 4;
const CHECK_DIGITS = 7;
const CELLS_A_DIGIT = 6;
const ACTIONS = ["open", "chord", "flag", "question", "clear"] as const;
const TIME = { none: 0, counts: 1, practice: 2 };
const LONGEST_WAIT = 1023;
const DAILY_RULES = { chording: false, question_marks: false, flags_stop_cascade: true };

type Header = Record<keyof typeof HEADER, number>;

const digitsOf = (number: number, count: number): string =>
  count ? digitsOf(Math.floor(number / 64), count - 1) + DIGITS.charAt(number % 64) : "";
const numberOf = (digits: string) =>
  [...digits].reduce((number, digit) => 64 * number + DIGITS.indexOf(digit), 0);
const piecesOf = (text: string, length: number) => text.match(RegExp(`.{1,${length}}`, "g")) ?? [];

/** In letters and figures alone, since chats take a last `-` or `_` for punctuation. */
const checkOf = (text: string) => hash(text).toString(36).padStart(CHECK_DIGITS, "0");

function writeLayout(layout: string[]): string {
  const bits = layout.join("").replaceAll(".", "0").replaceAll("*", "1");
  const digit = (six: string) => DIGITS.charAt(Number.parseInt(six.padEnd(CELLS_A_DIGIT, "0"), 2));
  return piecesOf(bits, CELLS_A_DIGIT).map(digit).join("");
}

function readLayout(text: string, { width, height }: Header): string[] {
  const bits = [...text].map((digit) => numberOf(digit).toString(2).padStart(CELLS_A_DIGIT, "0"));
  const cells = bits.join("").replaceAll("0", ".").replaceAll("1", "*");
  return piecesOf(cells.slice(0, width * height), width);
}

/** A wait is kept as its square root. What that rounds off goes into the next, so nothing drifts. */
function writeClicks(clicks: Click[], width: number): string {
  let clock = 0;
  const write = ({ action, x, y, ms }: Click) => {
    const wait = Math.min(LONGEST_WAIT, Math.floor(Math.sqrt(Math.max(0, ms - clock))));
    clock += wait ** 2;
    return digitsOf(((y * width + x) << 13) | (ACTIONS.indexOf(action) << 10) | wait, CLICK_DIGITS);
  };
  return clicks.map(write).join("");
}

/** Null if one of them cannot have been made. The last takes the game's exact time. */
function readClicks(text: string, { width, height, ms }: Header): Click[] | null {
  const clicks: Click[] = [];
  let clock = 0;
  for (const bits of piecesOf(text, CLICK_DIGITS).map(numberOf)) {
    const [cell, action] = [bits >> 13, ACTIONS[(bits >> 10) & 7]];
    clock += (bits & LONGEST_WAIT) ** 2;
    if (!action || cell >= width * height || clock > ms) return null;
    clicks.push({ action, x: cell % width, y: Math.floor(cell / width), ms: clock });
  }
  return clicks.map((click) => (click === clicks.at(-1) ? { ...click, ms } : click));
}

export function writeChallenge({ board, layout, rival }: Challenge): string {
  const { width, height, start } = board;
  const clicks = parseLog(rival?.log ?? "").filter(isClick);
  const header: Header = {
    width,
    height,
    rules: Number(board.kind === "daily"),
    start: start ? 1 + start.y * width + start.x : 0,
    time: TIME[rival ? (rival.isPractice ? "practice" : "counts") : "none"],
    ms: rival?.ms ?? 0,
    clicks: clicks.length,
  };
  const fields = Object.entries(HEADER).map(([name, digits]) =>
    digitsOf(header[name as keyof Header], digits),
  );
  const text = VERSION + fields.join("") + writeLayout(layout) + writeClicks(clicks, width);
  return text + checkOf(text);
}

function readHeader(text: string): Header {
  let end = VERSION.length;
  const fields = Object.entries(HEADER).map(([name, digits]) => {
    end += digits;
    return [name, numberOf(text.slice(end - digits, end))];
  });
  return Object.fromEntries(fields);
}

/** It has no id and no grade: a link makes no claim that the device cannot check. */
function boardOf({ width, height, rules, start: place }: Header, layout: string[]): Board | null {
  const start = place ? { x: (place - 1) % width, y: Math.floor((place - 1) / width) } : null;
  const size = { width, height, mine_count: minesIn(layout).mines.length };
  const daily = rules ? { kind: "daily" as const, rules: DAILY_RULES } : {};
  const board = { ...classicBoard(size), ...daily, start };
  const isPossible = rules <= 1 && v.is(boardShape, board);
  return isPossible && (!start || symbolAt(layout, start) === ".") ? board : null;
}

/** Whether the rules allow each click, and the game ends with the last and no sooner. */
function playsOut({ rules, ...size }: Board, layout: string[], clicks: Click[]): boolean {
  const isAllowed = ({ action }: Click) =>
    (action !== "chord" || rules.chording) && (action !== "question" || rules.question_marks);
  const end = play(minesIn(layout), closedGrid(size), clicks, rules.flags_stop_cascade);
  return clicks.every(isAllowed) && end.status !== "playing" && end.applied === clicks.length;
}

function challengeOf(header: Header, layoutText: string, clicksText: string): Challenge | null {
  const { time, ms } = header;
  const layout = readLayout(layoutText, header);
  const board = boardOf(header, layout);
  const clicks = readClicks(clicksText, header);
  if (!board || !clicks || time > TIME.practice) return null;
  if (time === TIME.none) return ms || clicks.length ? null : { board, layout };
  if (clicks.length && !playsOut(board, layout, clicks)) return null;
  const rival: Rival = { ms };
  if (clicks.length) rival.log = logText(clicks);
  if (time === TIME.practice) rival.isPractice = true;
  return { board, layout, rival };
}

/** The header gives the length, so whatever follows is left alone. `text` is the link's own part. */
export function readChallenge(fragment: string): (Challenge & { text: string }) | LinkFault {
  const [given = ""] = /^[\w-]*/.exec(fragment.slice(0, LONGEST_LINK)) ?? [];
  if (fragment && !given.startsWith(VERSION)) return /^[2-9]/.test(given) ? "newer" : "unknown";
  if (given.length < HEADER_END) return "cut-short";
  const header = readHeader(given);
  const layoutEnd = HEADER_END + Math.ceil((header.width * header.height) / CELLS_A_DIGIT);
  const clicksEnd = layoutEnd + CLICK_DIGITS * header.clicks;
  const end = clicksEnd + CHECK_DIGITS;
  if (end > LONGEST_LINK || !header.width) return "damaged";
  if (end > given.length) return "cut-short";
  const challenge =
    given.slice(clicksEnd, end) === checkOf(given.slice(0, clicksEnd)) &&
    challengeOf(header, given.slice(HEADER_END, layoutEnd), given.slice(layoutEnd, clicksEnd));
  return challenge ? { ...challenge, text: given.slice(0, end) } : "damaged";
}
