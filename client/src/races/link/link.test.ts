import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LOSS, played, run, SMALL, WIN } from "../../../checks/racing";
import { seededRandom } from "../../../checks/world";
import { hash } from "../../game/archive/summary";
import { safeCountOf } from "../../game/game";
import { undoChatEscapes } from "../../platform/chatEscapes";
import { boardOf, courseOf, isPlayable, isWholeGame } from "../course";
import { cleanName } from "../names";
import { clicksIn } from "../run";
import { BitWriter, fromBase62, toBase62 } from "./bits";
import { racePathIn, readLink } from "./link";
import { writeVersion2 } from "./version2";

const promised = (path) =>
  JSON.parse(readFileSync(new URL(`../../../../tests/promises/${path}`, import.meta.url), "utf8"));
const VERSION_1 = promised("v3/links.json").links;
const VERSION_2 = promised("v4/links.json").links;
const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 1500);

test.each(VERSION_1)("a link of version 1 opens whole: $name", ({ text, challenge }) => {
  const { course, runs } = readLink(text);
  expect([boardOf(course), course]).toEqual([challenge.board, courseOf(challenge)]);
  const rivals = runs.map(({ name, ms, log, isPractice }) => ({ name, ms, log, isPractice }));
  expect(rivals).toEqual(
    challenge.rival ? [{ name: "", isPractice: false, ...challenge.rival }] : [],
  );
});

test("the run in a link of version 1 has the same id in every release", () => {
  const ids = VERSION_1.map(({ text }) => readLink(text).runs[0]?.id ?? null);
  expect(ids).toEqual(promised("v4/links.json").idsOfVersion1);
});

test.each(VERSION_2)("a link of version 2 opens whole: $name", ({ text, link }) => {
  expect(readLink(text)).toEqual(link);
  expect(writeVersion2(link)).toBe(text);
  expect(text).toMatch(/^([0-9A-Za-z]{200}-)*[0-9A-Za-z]{1,200}$/);
});

const winner = run(1, { name: "Ann", ms: 8123, log: WIN });
const good = { course: SMALL, runs: [winner, run(2, { name: "Bo", left: 3 })] };

describe.each([
  [1, VERSION_1.find(({ name }) => name === "a win with every kind of click").text],
  [2, writeVersion2(good)],
])("a link of version %i", (_, text) => {
  test("that is cut short anywhere says so", () => {
    for (let length = 0; length < text.length; length++) {
      expect(readLink(text.slice(0, length))).toBe("cut-short");
      if (length) expect(readLink(`${text.slice(0, length)}...`)).toBe("cut-short");
    }
  });

  test.each([".", ").", "!?", "_", "-", "%22", "%E3%80%82", "Try", "#", "A".repeat(5e6)])(
    "takes no harm from what follows it (%#)",
    (tail) => expect(readLink(text + tail)).toEqual(readLink(text)),
  );

  test("is refused with any one character changed", () => {
    const answers = new Set();
    for (let index = 1; index < text.length; index++) {
      for (const digit of BASE_64.replace(text[index], "")) {
        answers.add(readLink(text.slice(0, index) + digit + text.slice(index + 1)));
      }
    }
    expect(answers).toEqual(new Set(["damaged", "cut-short"]));
  });
});

test("a link of a later version, or of no kind, is named", () => {
  expect([readLink("3abc"), readLink("<script>")]).toEqual(["newer", "unknown"]);
});

test.each([
  ["stops before the end", { log: "o0,0,0 o0,3,900" }],
  ["goes on after a mine", { log: "o1,3,0 o0,0,900", left: 22 }],
  ["goes on after the win", { log: `${WIN} o0,0,8123` }],
  ["is slower than its time", { ms: 5000 }],
  ["clicks off the board", { log: `f0,5,0 ${WIN}` }],
  ["calls a loss a win", { log: LOSS }],
  ["leaves more cells than there are", { log: undefined, left: 23 }],
  ["has a pace that ends elsewhere", { log: undefined, pace: Array(33).fill(21) }],
  ["has too long a name", { name: "a".repeat(25) }],
  ["has an endless time", { log: undefined, ms: 2 ** 52 }],
])("a link is refused if a run %s", (_, change) => {
  expect(readLink(writeVersion2({ ...good, runs: [{ ...winner, ...change }] }))).toBe("damaged");
});

test.each([
  ["starts on a mine", { course: { ...SMALL, start: { x: 1, y: 3 } } }],
  ["starts off the board", { course: { ...SMALL, start: { x: 0, y: 5 } } }],
  ["has no mine", { course: { ...SMALL, layout: Array(5).fill(".....") } }],
  ["has no cells", { course: { ...SMALL, layout: [], start: null } }],
  ["is too wide", { course: { ...SMALL, layout: Array(5).fill("...*".padEnd(51, ".")) } }],
  ["has 13 runs", { runs: Array.from({ length: 13 }, (_, id) => run(id)) }],
  ["has a replay with no clicks", { replay: run(1) }],
  [
    "chords on a daily",
    { course: { ...SMALL, rules: "daily" }, runs: [{ ...winner, log: `c0,0,0 ${WIN}` }] },
  ],
])("a link is refused if it %s", (_, change) => {
  expect(readLink(writeVersion2({ course: SMALL, runs: [], ...change }))).toBe("damaged");
});

test("a hostile name is cleaned as it is read", () => {
  const text = writeVersion2({ ...good, runs: [run(1, { name: "\u202eBo\n1. Eve" })] });
  expect(readLink(text).runs[0].name).toBe("Bo 1. Eve");
});

describe("changed at random behind a right check, a link is refused or is a sound race", () => {
  const random = seededRandom(18);
  const below = (count) => Math.floor(random() * count);

  function edited(symbols, alphabet, front) {
    for (let edits = 1 + below(3); edits--; ) {
      const added = Array.from({ length: random() < 0.8 ? 1 : below(5) });
      const place = below(random() < 0.3 ? front : symbols.length);
      const removed = random() < 0.8 ? 1 : below(5);
      symbols.splice(place, removed, ...added.map(() => alphabet[below(alphabet.length)]));
    }
    return symbols.join("");
  }

  function changedVersion1() {
    const { text } = VERSION_1[below(VERSION_1.length)];
    const body = `1${edited([...text.slice(1, -7)], BASE_64, 20)}`;
    return body + hash(body).toString(36).padStart(7, "0");
  }

  function changedVersion2() {
    const digits = VERSION_2[below(VERSION_2.length)].text.replaceAll("-", "").slice(3, -6);
    const bits = new BitWriter();
    bits.raw(edited([...fromBase62(digits).toString(2).slice(1)], "01", 30));
    const body = `2${toBase62(bits.text().length, 2)}${bits.text()}`;
    return body + toBase62(hash(body), 6);
  }

  function expectSound({ course, runs, replay }) {
    expect(isPlayable(course)).toBe(true);
    for (const { name, ms, left, pace, log } of replay ? [...runs, replay] : runs) {
      expect(cleanName(name)).toBe(name);
      expect(Number.isSafeInteger(ms)).toBe(true);
      const opened = safeCountOf(boardOf(course)) - left;
      expect(opened).toBeGreaterThanOrEqual(0);
      if (pace) expect(pace.at(-1)).toBe(opened);
      if (!log) continue;
      const clicks = clicksIn(log);
      expect(isWholeGame(course, clicks)).toBe(true);
      expect(played(log, course).grid.join("").replace(/\D/g, "")).toHaveLength(opened);
      expect(clicks.every((click, index) => click.ms <= (clicks[index + 1]?.ms ?? ms))).toBe(true);
    }
  }

  test.each([changedVersion1, changedVersion2])(
    "%o",
    (changed) => {
      let accepted = 0;
      for (let tried = 0; tried < FUZZ_RUNS; tried++) {
        const link = readLink(changed());
        if (typeof link === "string") continue;
        accepted++;
        expectSound(link);
        // Whatever was accepted can be passed on.
        expect(readLink(writeVersion2({ ...link, replay: undefined })).course).toEqual(link.course);
      }
      expect(accepted).toBeGreaterThan(FUZZ_RUNS / 20);
    },
    600_000,
  );
});

describe("what chats do to a link", () => {
  const old = "1FFAABBAAAHoSAADAACiAAAAAAeP_AgPQ1kik2ic";

  test.each([
    `/b%23${old}`,
    `/b#${old.replace("_", "%5F")}`,
    `/b#${old.replace("_", "\\_")}`,
    `/b#${old.replace("_", "%5c_")}`,
    `/b%23${old.replace("_", "/_")}`,
  ])("is undone in %s", (link) => expect(undoChatEscapes(link)).toBe(`/b#${old}`));

  test("is undone in the link of a position", () => {
    expect(undoChatEscapes("/analyse%234%3A11-..H%401%2C1")).toBe("/analyse#4:11-..H@1,1");
  });

  test.each([
    [`Fair Mines race\n1. Ann 0:08.1\nhttps://example.org/mines/b#2ab-cd.`, "/b#2ab-cd"],
    [`<https://example.org/b%23${old.replace("_", "\\_")}>`, `/b#${old}`],
    [`https://example.org/b/x12ab#${old}`, `/b#${old}`],
    ["https://example.org/game/12-34#2abcd", "/b#2abcd"],
    ["https://example.org/b/2026-03-04", null],
    ["11211\n.....", null],
  ])("does not hide it in pasted text (%#)", (text, path) => expect(racePathIn(text)).toBe(path));
});
