import { readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { boardNamed, LAYOUT, seededRandom } from "../../checks/world";
import { deal } from "../engine/dealer";
import { play } from "../engine/rules";
import { closedGrid } from "../engine/symbols";
import { hash } from "../game/archive/summary";
import { clicksOf, layoutRows, minesIn, newGame, statusOf, withNote } from "../game/game";
import { classicBoard, LEVELS } from "../game/levels";
import { parseLog } from "../game/log";
import { SAVED_GAME } from "../game/stored";
import { readChallenge, writeChallenge } from "./link";
import { isStillPlayed, linkTo } from "./sending";

const ADDRESS = "https://games.a-rather-long-name.example.org/puzzles/fair-mines/b";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const FIXTURES = JSON.parse(
  readFileSync(new URL("../../../tests/promises/v3/links.json", import.meta.url), "utf8"),
);
const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 3000);
const WIN = "o0,0,0 o0,3,900 o2,3,2500 o4,3,4100 o0,4,5000 o1,4,6000 o3,4,7000 o4,4,8123";

function played(log, board = boardNamed(""), layout = LAYOUT) {
  const game = { ...newGame(board, { kind: "challenge" }, layout), log };
  const moves = clicksOf(game).filter(({ isDead }) => !isDead);
  const { grid } = play(minesIn(layout), game.grid, moves, board.rules.flags_stop_cascade);
  return { ...game, grid, answered: log.length };
}

/** A win in exactly this many clicks, at any pace from frantic to asleep. */
function expertWin(clickCount, random) {
  const start = { x: 15, y: 8 };
  const { mines } = deal({ size: LEVELS.expert, start, noGuess: false }, random);
  const board = { ...classicBoard(LEVELS.expert), start };
  const layout = layoutRows({ ...board, mines });
  const moves = [];
  let grid = closedGrid(board);
  for (const at of [8 * 30 + 15, ...Array(480).keys()]) {
    const move = { action: "open", x: at % 30, y: Math.floor(at / 30) };
    if (layout[move.y][move.x] + grid[move.y][move.x] !== "..") continue;
    moves.push(move);
    grid = play(minesIn(layout), grid, [move]).grid;
  }
  while (moves.length < clickCount) moves.splice(1, 0, { action: "flag", ...start, isDead: true });
  let ms = 0;
  const timed = (move, at) => {
    if (at) ms += Math.round(10 ** (1 + 4 * random()));
    return { ...move, ms };
  };
  return played(moves.map(timed), board, layout);
}

const received = (game) => readChallenge(linkTo(game, ADDRESS).url.split("#")[1]);
const withCheck = (body) => body + hash(body).toString(36).padStart(7, "0");

test.each(FIXTURES.links)("a link of version 1 opens whole: $name", ({ text, challenge }) => {
  expect(readChallenge(text)).toEqual({ ...challenge, text });
  expect(writeChallenge(challenge)).toBe(text);
});

describe("what a game sends", () => {
  test.each([1, 2, 3])("an Expert game of 400 clicks fits, and keeps its pace (%i)", (seed) => {
    const game = expertWin(400, seededRandom(seed));
    expect(linkTo(game, ADDRESS).url.length).toBeLessThanOrEqual(1900);
    const { board, layout, rival } = received(game);
    expect({ board, layout }).toEqual({ board: game.board, layout: game.layout });
    const clicks = parseLog(rival.log);
    const place = ({ action, x, y }) => [action, x, y];
    expect(clicks.map(place)).toEqual(game.log.map(place));
    expect([rival.ms, clicks.at(-1).ms]).toEqual([game.log.at(-1).ms, rival.ms]);
    clicks.forEach(({ ms }, at) => {
      const wait = game.log[at].ms - (clicks[at - 1]?.ms ?? 0);
      expect(game.log[at].ms - ms).toBeGreaterThanOrEqual(0);
      expect(game.log[at].ms - ms).toBeLessThanOrEqual(2 * Math.sqrt(wait));
    });
  });

  test.each([450, 4500])("a win of %i clicks sends its board and time alone", (clicks) => {
    const game = expertWin(clicks, seededRandom(4));
    expect(received(game).rival).toEqual({ ms: game.log.at(-1).ms });
  });

  test("a loss sends its clicks, and never its time alone", () => {
    expect(received(played(parseLog("o0,0,0 o1,3,900"))).rival.log).toBe("o0,0,0 o1,3,900");
    const long = played(parseLog(`o0,0,0 ${"O0,0,5 ".repeat(500)}o1,3,900`));
    expect([statusOf(long), received(long).rival]).toEqual(["lost", undefined]);
  });

  test("an unfinished game, and someone else's, send the board alone", () => {
    const recording = { ...played(parseLog(WIN)), origin: { kind: "recording" } };
    for (const game of [played(parseLog("o0,0,0")), recording]) {
      expect(received(game)).toMatchObject({ layout: LAYOUT });
      expect(received(game).rival).toBeUndefined();
    }
  });

  test("a game whose mines only the server knows sends the board's id", () => {
    const game = newGame(boardNamed("c1abc"), { kind: "challenge" });
    expect(linkTo(game, ADDRESS).url).toBe(`${ADDRESS}/c1abc`);
  });

  test.each(["hint", "odds", "analysis", "seen", "untimed", "go-on"])(
    "a time is marked as practice after %s",
    (note) => {
      const game = played(parseLog(WIN));
      expect(received(game).rival.isPractice).toBeUndefined();
      expect(received(withNote(game, note)).rival).toMatchObject({ ms: 8123, isPractice: true });
    },
  );

  test("a link makes no claim about its board", () => {
    const { board } = received(played(parseLog(WIN), boardNamed("2026-03-04")));
    expect(board).toMatchObject({ kind: "daily", id: "", no_guess: false, grade: null });
  });

  test("a daily waits until its round can no longer be finished anywhere", () => {
    const game = played(parseLog(WIN), boardNamed("2026-03-04"));
    expect(isStillPlayed(game, Date.parse("2026-03-06T11:59:59Z"))).toBe(true);
    expect(isStillPlayed(game, Date.parse("2026-03-06T12:00:00Z"))).toBe(false);
  });
});

describe("a stranger's link", () => {
  const good = { board: boardNamed(""), layout: LAYOUT, rival: { ms: 8123, log: WIN } };
  const text = writeChallenge(good);

  test("cut short anywhere, says so", () => {
    for (let length = 0; length < text.length; length++) {
      expect(readChallenge(text.slice(0, length))).toBe("cut-short");
      if (length) expect(readChallenge(`${text.slice(0, length)}...`)).toBe("cut-short");
    }
  });

  test.each([".", ").", "!?", "_", "-", "%22", "%E3%80%82", "Try", "#", "A".repeat(5e6)])(
    "takes no harm from what follows it (%#)",
    (tail) => expect(readChallenge(text + tail)).toEqual(readChallenge(text)),
  );

  test("is refused with any one character changed", () => {
    for (let at = 1; at < text.length; at++) {
      for (const digit of DIGITS.replace(text[at], "")) {
        const changed = text.slice(0, at) + digit + text.slice(at + 1);
        expect(["damaged", "cut-short"]).toContain(readChallenge(changed));
      }
    }
  });

  test("of another version, or of no kind, is named", () => {
    expect(readChallenge(`2${text.slice(1)}`)).toBe("newer");
    expect(readChallenge("<script>")).toBe("unknown");
  });

  const daily = boardNamed("2026-03-04");
  test.each([
    ["stops before the end", { rival: { ms: 900, log: "o0,0,0 o0,3,900" } }],
    ["goes on after a mine", { rival: { ms: 900, log: "o1,3,0 o0,0,900" } }],
    ["goes on after the win", { rival: { ms: 9000, log: `${WIN} o0,0,9000` } }],
    ["is slower than its time", { rival: { ms: 5000, log: WIN } }],
    ["clicks off the board", { rival: { ms: 8123, log: `f0,5,0 ${WIN}` } }],
    ["chords on a daily", { board: daily, rival: { ms: 8123, log: `c0,0,0 ${WIN}` } }],
    ["starts on a mine", { board: { ...good.board, start: { x: 1, y: 3 } } }],
    ["starts off the board", { board: { ...good.board, start: { x: 0, y: 5 } } }],
    ["has no mine", { layout: Array(5).fill("....."), rival: undefined }],
    [
      "is too wide",
      { board: { ...daily, width: 51 }, layout: Array(5).fill("...*".padEnd(51, ".")) },
    ],
  ])("is refused if its game %s", (_, change) => {
    expect(readChallenge(writeChallenge({ ...good, ...change }))).toBe("damaged");
  });

  test("changed at random behind a right check, is refused or makes a sound game", () => {
    const random = seededRandom(18);
    const below = (count) => Math.floor(random() * count);
    let accepted = 0;
    for (let run = 0; run < FUZZ_RUNS; run++) {
      const body = [...FIXTURES.links[below(FIXTURES.links.length)].text.slice(0, -7)];
      for (let edits = 1 + below(3); edits--; ) {
        const at = 1 + below(random() < 0.5 ? 20 : body.length);
        const added = Array.from(
          { length: random() < 0.8 ? 1 : below(5) },
          () => DIGITS[below(64)],
        );
        body.splice(at, random() < 0.8 ? 1 : below(5), ...added);
      }
      const read = readChallenge(withCheck(body.join("")));
      if (typeof read === "string") continue;
      accepted++;
      const { board, layout, rival } = read;
      const stored = SAVED_GAME.codec.encode(newGame(board, { kind: "challenge", rival }, layout));
      expect(v.is(SAVED_GAME.schema, stored)).toBe(true);
      if (!rival?.log) continue;
      const log = parseLog(rival.log);
      expect(statusOf(played(log, board, layout))).not.toBe("playing");
      expect(statusOf(played(log.slice(0, -1), board, layout))).toBe("playing");
      expect(log.every(({ ms }, at) => ms <= (log[at + 1]?.ms ?? rival.ms))).toBe(true);
    }
    expect(accepted).toBeGreaterThan(FUZZ_RUNS / 20);
  }, 600_000);
});
