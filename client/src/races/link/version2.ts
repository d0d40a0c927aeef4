// Writes and reads links of version 2, which docs/links.md describes. They live on in chats, so
// nothing about them may change. Each `write` function is followed by the `read` that undoes it.
import { at } from "../../engine/field";
import { hash } from "../../game/archive/summary";
import { minesIn, safeCountOf } from "../../game/game";
import type { Click } from "../../game/log";
import { addDays, DAY_MS } from "../../platform/dates";
import { boardOf, type Course, isPlayable, isWholeGame } from "../course";
import { cleanName, NAME_BYTES } from "../names";
import { PACE_STEPS, type Pace } from "../pace";
import { clicksIn, type Run, resultOf } from "../run";
import { BitReader, BitWriter, Damaged, fromBase62, toBase62 } from "./bits";
import { type LinkFault, LONGEST_LINK, MOST_RUNS, type RaceLink } from "./contents";

const VERSION = "2";
const LENGTH_DIGITS = 2;
const HEADER_END = VERSION.length + LENGTH_DIGITS;
const CHECK_DIGITS = 6;
/** Apple's Messages is reported to split a link after about 300 letters and digits in a row. */
const LONGEST_STRETCH = 200;

/** How many bits each field of a fixed length has. */
const BITS = { side: 6, date: 16, runs: 4, id: 32, nameLength: 5, byte: 8, moves: 2 };
/** The order of each other number's code: about as many bits as a usual value has. */
const ORDER = { ms: 16, left: 0, opened: 3, clicks: 7, action: 0, step: 1, wait: 4 };
/** The most common first, since those get the shortest codes. */
const ACTIONS = ["open", "flag", "chord", "clear", "question"] as const;
const MOVES = { none: 0, pace: 1, clicks: 2 };
const FIRST_DATE = "1970-01-01";

function check(holds: unknown): asserts holds {
  if (!holds) throw new Damaged();
}

function writeCourse(bits: BitWriter, { layout, start, rules }: Course): void {
  const { width, height } = minesIn(layout);
  bits.fixed(width, BITS.side);
  bits.fixed(height, BITS.side);
  bits.flag(rules === "daily");
  bits.flag(start !== null);
  if (start) {
    bits.fixed(start.x, BITS.side);
    bits.fixed(start.y, BITS.side);
  }
  bits.raw(layout.join("").replaceAll(".", "0").replaceAll("*", "1"));
}

function readCourse(bits: BitReader): Course {
  const [width, height] = [bits.fixed(BITS.side), bits.fixed(BITS.side)];
  const rules = bits.flag() ? "daily" : "classic";
  const start = bits.flag() ? { x: bits.fixed(BITS.side), y: bits.fixed(BITS.side) } : null;
  const layout = bits.list(height, () => bits.raw(width).replaceAll("0", ".").replaceAll("1", "*"));
  const course: Course = { layout, start, rules };
  check(isPlayable(course));
  return course;
}

function writeName(bits: BitWriter, name: string): void {
  const bytes = new TextEncoder().encode(name);
  bits.fixed(bytes.length, BITS.nameLength);
  for (const byte of bytes) bits.fixed(byte, BITS.byte);
}

function readName(bits: BitReader): string {
  const bytes = bits.list(bits.fixed(BITS.nameLength), () => bits.fixed(BITS.byte));
  check(bytes.length <= NAME_BYTES);
  return cleanName(new TextDecoder().decode(new Uint8Array(bytes)));
}

function writePace(bits: BitWriter, pace: Pace): void {
  for (let step = 0; step <= PACE_STEPS; step++) {
    bits.number(at(pace, step) - (pace[step - 1] ?? 0), ORDER.opened);
  }
}

function readPace(bits: BitReader): Pace {
  let opened = 0;
  return bits.list(PACE_STEPS + 1, () => {
    opened += bits.number(ORDER.opened);
    return opened;
  });
}

/** A wait is kept as its square root. What that rounds off goes into the next, so nothing drifts. */
function writeClicks(bits: BitWriter, clicks: Click[]): void {
  bits.number(clicks.length, ORDER.clicks);
  let last = { x: 0, y: 0, ms: 0 };
  for (const { action, x, y, ms } of clicks) {
    const wait = Math.floor(Math.sqrt(Math.max(0, ms - last.ms)));
    bits.number(ACTIONS.indexOf(action), ORDER.action);
    bits.signed(x - last.x, ORDER.step);
    bits.signed(y - last.y, ORDER.step);
    bits.number(wait, ORDER.wait);
    last = { x, y, ms: last.ms + wait ** 2 };
  }
}

/** The last click takes the game's exact time. */
function readClicks(bits: BitReader, end: number): Click[] {
  let [x, y, ms] = [0, 0, 0];
  const clicks = bits.list(bits.number(ORDER.clicks), () => {
    const action = ACTIONS[bits.number(ORDER.action)];
    x += bits.signed(ORDER.step);
    y += bits.signed(ORDER.step);
    ms += bits.number(ORDER.wait) ** 2;
    check(action && ms <= end);
    return { action, x, y, ms };
  });
  return clicks.map((click) => (click === clicks.at(-1) ? { ...click, ms: end } : click));
}

function writeRun(bits: BitWriter, run: Run): void {
  bits.fixed(run.id, BITS.id);
  writeName(bits, run.name);
  bits.number(run.ms, ORDER.ms);
  bits.number(run.left, ORDER.left);
  bits.flag(run.isPractice);
  if (run.log) {
    bits.fixed(MOVES.clicks, BITS.moves);
    writeClicks(bits, clicksIn(run.log));
  } else if (run.pace) {
    bits.fixed(MOVES.pace, BITS.moves);
    writePace(bits, run.pace);
  } else bits.fixed(MOVES.none, BITS.moves);
}

function readRun(bits: BitReader, course: Course): Run {
  const [id, name] = [bits.fixed(BITS.id), readName(bits)];
  const [ms, left] = [bits.number(ORDER.ms), bits.number(ORDER.left)];
  const run = { id, name, ms, left, isPractice: bits.flag() };
  const opened = safeCountOf(boardOf(course)) - left;
  check(opened >= 0);
  const moves = bits.fixed(BITS.moves);
  if (moves === MOVES.none) return run;
  if (moves === MOVES.pace) {
    const pace = readPace(bits);
    check(pace.at(-1) === opened);
    return { ...run, pace };
  }
  check(moves === MOVES.clicks);
  const clicks = readClicks(bits, ms);
  check(isWholeGame(course, clicks));
  const result = resultOf(course, clicks, ms);
  check(result.left === left);
  return { ...run, ...result };
}

function writeBody({ course, date, runs, replay }: RaceLink): string {
  const bits = new BitWriter();
  writeCourse(bits, course);
  bits.flag(date !== undefined);
  if (date) bits.fixed(Date.parse(date) / DAY_MS, BITS.date);
  bits.fixed(runs.length, BITS.runs);
  for (const run of runs) writeRun(bits, run);
  bits.flag(replay !== undefined);
  if (replay) writeRun(bits, replay);
  return bits.text();
}

function readBody(text: string): RaceLink {
  const bits = new BitReader(text);
  const course = readCourse(bits);
  const date = bits.flag() && addDays(FIRST_DATE, bits.fixed(BITS.date));
  const runs = bits.list(bits.fixed(BITS.runs), () => readRun(bits, course));
  const replay = bits.flag() && readRun(bits, course);
  check(bits.isAtEnd && runs.length <= MOST_RUNS && (!replay || replay.log));
  return { course, ...(date && { date }), runs, ...(replay && { replay }) };
}

const checkDigitsOf = (text: string) => toBase62(hash(text), CHECK_DIGITS);

/** The text that follows the `#`. It can come out too long to be read: the caller must measure it. */
export function writeVersion2(link: RaceLink): string {
  const body = writeBody(link);
  const text = VERSION + toBase62(body.length, LENGTH_DIGITS) + body;
  return (text + checkDigitsOf(text)).replace(RegExp(`.{${LONGEST_STRETCH}}(?=.)`, "g"), "$&-");
}

/** The header gives the length, so whatever follows the link is left alone. */
export function readVersion2(fragment: string): RaceLink | LinkFault {
  const [given = ""] = /^[0-9A-Za-z]*/.exec(fragment.replaceAll("-", "")) ?? [];
  if (given.length < HEADER_END) return "cut-short";
  const bodyEnd = HEADER_END + Number(fromBase62(given.slice(VERSION.length, HEADER_END)));
  const end = bodyEnd + CHECK_DIGITS;
  if (end > LONGEST_LINK) return "damaged";
  if (end > given.length) return "cut-short";
  if (given.slice(bodyEnd, end) !== checkDigitsOf(given.slice(0, bodyEnd))) return "damaged";
  try {
    return readBody(given.slice(HEADER_END, bodyEnd));
  } catch (error) {
    if (error instanceof Damaged) return "damaged";
    throw error;
  }
}
