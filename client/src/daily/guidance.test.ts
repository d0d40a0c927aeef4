import { expect, test } from "vitest";
import { boardNamed } from "../../checks/world";
import { newGame } from "../game/game";
import { parseLog } from "../game/log";
import { guidanceFor, knowsTheRules } from "./guidance";

const NEWCOMER = { isNewcomer: true, howToFlag: "Hold.", canRevealSafe: true };

function round(clicks: string, grid = [".....", ".....", ".....", ".....", "....."]) {
  const log = parseLog(clicks.replace(/\S+/g, "$&,0"));
  return {
    ...newGame(boardNamed("2026-03-04"), { kind: "daily" }),
    log,
    grid,
    answered: log.length,
  };
}

function lessonOn(grid: string[], clicks = "o0,0 o1,0", pupil = NEWCOMER) {
  const { text, next } = guidanceFor(round(clicks, grid), grid, pupil);
  return `${text} ${next}`;
}

test.each([
  ["o0,0 o1,0 o2,0 o3,0", false],
  ["o0,0 o1,0 o2,0 o3,0 o4,0", true],
  ["o0,0 O0,0 O0,0 O0,0 O0,0", false],
  ["o0,0 o1,0 o2,0 f1,3", false],
  ["o0,0 o1,0 o2,0 o3,0 f1,3 o4,0", false],
  ["o0,0 f1,3 o1,0 o2,0", true],
  ["f1,3 o0,0 o1,0", false],
])("after %s, knowing the rules is %s", (clicks, knows) => {
  expect(knowsTheRules(round(clicks))).toBe(knows);
});

test("a helper's cells show nothing of what the player knows", () => {
  const replies = [{ helper: "reveal-safe", proof: { cell: { x: 4, y: 0 } }, isRead: true }];
  expect(knowsTheRules({ ...round("o0,0 o1,0 o2,0 o3,0 o4,0"), replies })).toBe(false);
});

test("the rule that is taught applies to the board", () => {
  expect(lessonOn(["11...", "1....", "....."])).toMatch(/^If a 1/);
  expect(lessonOn(["23...", ".....", "....."])).toMatch(/^If a 2 touches only 2/);
  expect(lessonOn(["11...", "1F...", "....."], "o0,0 f1,1")).toMatch(/other cells are safe/);
});

test("where no single number is enough, a helper is offered while there is one", () => {
  const grid = ["12...", ".....", "....."];
  expect(lessonOn(grid)).toMatch(/^No single number.*“Reveal safe”/);
  expect(lessonOn(grid, undefined, { ...NEWCOMER, canRevealSafe: false })).toMatch(/cells. Hold.$/);
});
