import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api, Outage } from "../api/api";
import type { Position } from "../api/types";
import { undealtBoard } from "../classic/levels";
import { gameSchema } from "../storage/schemas";
import { Slot } from "../storage/slot";
import { clicksOf, MAX_MOVES, newGame, withPosition } from "./game";
import { Session } from "./session";

const board = { ...undealtBoard({ width: 5, height: 5, mine_count: 3 }), id: "dealt" };

function position(firstRow: string, applied: number): Position {
  const grid = [firstRow, ...Array(4).fill(".....")];
  const opened = firstRow.replace(/\D/g, "").length;
  return { status: "playing", grid, opened, safe_count: 22, mines_left: 3, applied, result: null };
}

/** Sessions with the same key are tabs that share a game. */
const tab = (key: string) => new Session(new Slot(key, gameSchema), newGame(board));

let answers: ((position: Position) => void)[];

beforeEach(() => {
  vi.useFakeTimers();
  answers = [];
  vi.spyOn(api, "moves").mockImplementation(() => new Promise((answer) => answers.push(answer)));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("a late answer never takes back what another tab has confirmed", async () => {
  const [slow, quick] = [tab("late"), tab("late")];
  slow.act("open", { x: 0, y: 0 });
  quick.act("open", { x: 1, y: 0 });
  answers[1]?.(position("12...", 2));
  await vi.advanceTimersByTimeAsync(0);
  answers[0]?.(position("1....", 1));
  await vi.advanceTimersByTimeAsync(0);
  expect(slow.stored()).toMatchObject({ confirmed: 2, opened: 2 });
  expect(api.moves).toHaveBeenCalledTimes(2);
});

test("an answer for a game that has been replaced is dropped", async () => {
  const session = tab("replaced");
  session.act("open", { x: 0, y: 0 });
  session.replace(newGame(board));
  answers[0]?.(position("1....", 1));
  await vi.advanceTimersByTimeAsync(0);
  expect(session.shown.value[0]).toBe(".....");
});

test("an outage stops the clock, and its Retry-After is waited out", async () => {
  const session = tab("outage");
  session.replace(withPosition(newGame(board), position("1....", 0), 0));
  session.setWatched(true);
  await vi.advanceTimersByTimeAsync(1000);
  vi.mocked(api.moves).mockRejectedValueOnce(new Outage(30_000));
  session.act("open", { x: 1, y: 0 });
  await vi.advanceTimersByTimeAsync(29_999);
  expect(answers).toHaveLength(0);
  await vi.advanceTimersByTimeAsync(1);
  answers[0]?.(position("12...", 1));
  await vi.advanceTimersByTimeAsync(500);
  expect(session.stopwatch.ms).toBe(1500);
});

test("helpers that are still waiting count against the allowance", () => {
  vi.spyOn(api, "helper").mockReturnValue(new Promise(() => {}));
  const session = tab("helpers");
  for (let press = 0; press < 5; press++) session.askHelper("reveal-safe", 2);
  expect(session.stored().log).toHaveLength(2);
});

test("an endless game keeps its count of clicks and not its whole log", () => {
  const log = Array(MAX_MOVES + 2).fill(["flag", 0, 0, 0]);
  const game = withPosition({ ...newGame(board), log }, position("F....", 1), MAX_MOVES + 1);
  expect([game.log.length, clicksOf(game)]).toEqual([1, MAX_MOVES + 2]);
});
