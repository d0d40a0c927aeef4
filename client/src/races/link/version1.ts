// Reads links of version 1, which docs/links.md describes. They live on in chats, so nothing
// about them may change.
import { hash } from "../../game/archive/summary";
import { type Click, logText } from "../../game/log";
import { type Course, isPlayable, isWholeGame } from "../course";
import { unnamedRun } from "../run";
import { type LinkFault, LONGEST_LINK, type RaceLink } from "./contents";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** The fields after the version, in order, and how many digits each has. */
const HEADER = { width: 1, height: 1, rules: 1, start: 2, time: 1, ms: 7, clicks: 2 };
const HEADER_END = Object.values(HEADER).reduce((sum, digits) => sum + digits, 1);
const CLICK_DIGITS = 4;
const CHECK_DIGITS = 7;
const CELLS_A_DIGIT = 6;
const RULES = ["classic", "daily"] as const;
const ACTIONS = ["open", "chord", "flag", "question", "clear"] as const;
const TIME = { none: 0, counts: 1, practice: 2 };
const LONGEST_WAIT = 1023;

type Header = Record<keyof typeof HEADER, number>;

const numberOf = (digits: string) =>
  [...digits].reduce((number, digit) => 64 * number + DIGITS.indexOf(digit), 0);
const piecesOf = (text: string, length: number) => text.match(RegExp(`.{1,${length}}`, "g")) ?? [];
const checkOf = (text: string) => hash(text).toString(36).padStart(CHECK_DIGITS, "0");

function readHeader(text: string): Header {
  let end = 1;
  const fields = Object.entries(HEADER).map(([name, digits]) => {
    end += digits;
    return [name, numberOf(text.slice(end - digits, end))];
  });
  return Object.fromEntries(fields);
}

function readCourse(text: string, header: Header): Course | null {
  const { width, height, start: place } = header;
  const bits = [...text].map((digit) => numberOf(digit).toString(2).padStart(CELLS_A_DIGIT, "0"));
  const cells = bits.join("").replaceAll("0", ".").replaceAll("1", "*");
  const layout = piecesOf(cells.slice(0, width * height), width);
  const start = place ? { x: (place - 1) % width, y: Math.floor((place - 1) / width) } : null;
  const rules = RULES[header.rules];
  return rules && isPlayable({ layout, start, rules }) ? { layout, start, rules } : null;
}

/** Null if one of them cannot have been made. The last takes the game's exact time. */
function readClicks(text: string, { width, ms }: Header): Click[] | null {
  const clicks: Click[] = [];
  let clock = 0;
  for (const bits of piecesOf(text, CLICK_DIGITS).map(numberOf)) {
    const [cell, action] = [bits >> 13, ACTIONS[(bits >> 10) & 7]];
    clock += (bits & LONGEST_WAIT) ** 2;
    if (!action || clock > ms) return null;
    clicks.push({ action, x: cell % width, y: Math.floor(cell / width), ms: clock });
  }
  return clicks.map((click) => (click === clicks.at(-1) ? { ...click, ms } : click));
}

function linkOf(header: Header, layoutText: string, clicksText: string): RaceLink | null {
  const { time, ms } = header;
  const course = readCourse(layoutText, header);
  const clicks = readClicks(clicksText, header);
  if (!course || !clicks || time > TIME.practice) return null;
  if (time === TIME.none) return ms || clicks.length ? null : { course, runs: [] };
  if (clicks.length && !isWholeGame(course, clicks)) return null;
  const run = unnamedRun(course, { ms, log: logText(clicks) });
  return { course, runs: [{ ...run, isPractice: time === TIME.practice }] };
}

/** The header gives the length, so whatever follows the link is left alone. */
export function readVersion1(fragment: string): RaceLink | LinkFault {
  const [given = ""] = /^[\w-]*/.exec(fragment) ?? [];
  if (given.length < HEADER_END) return "cut-short";
  const header = readHeader(given);
  const layoutEnd = HEADER_END + Math.ceil((header.width * header.height) / CELLS_A_DIGIT);
  const clicksEnd = layoutEnd + CLICK_DIGITS * header.clicks;
  const end = clicksEnd + CHECK_DIGITS;
  if (end > LONGEST_LINK || !header.width) return "damaged";
  if (end > given.length) return "cut-short";
  if (given.slice(clicksEnd, end) !== checkOf(given.slice(0, clicksEnd))) return "damaged";
  const [layout, clicks] = [given.slice(HEADER_END, layoutEnd), given.slice(layoutEnd, clicksEnd)];
  return linkOf(header, layout, clicks) ?? "damaged";
}
