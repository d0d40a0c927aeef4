// Games, runs and chance for the tests of races/.
import { deal } from "../src/engine/dealer";
import { closedGrid, symbolAt } from "../src/engine/symbols";
import type { Cell } from "../src/engine/types";
import { type Game, layoutRows, newGame } from "../src/game/game";
import { LEVELS, type StandardLevel } from "../src/game/levels";
import type { Click } from "../src/game/log";
import { boardOf, type Course, playOn } from "../src/races/course";
import { clicksIn, type Run } from "../src/races/run";
import { LAYOUT } from "./world";

type Random = () => number;

export const SMALL: Course = { layout: LAYOUT, start: { x: 0, y: 0 }, rules: "classic" };
export const WIN = "o0,0,0 o0,3,900 o2,3,2500 o4,3,4100 o0,4,5000 o1,4,6000 o3,4,7000 o4,4,8123";
export const LOSS = "o0,0,0 o0,3,400 o1,3,900";

/** A game with these clicks, given as a list or as the text of a log. */
export function played(clicks: string | Click[], course = SMALL, fields: Partial<Game> = {}): Game {
  const log = typeof clicks === "string" ? clicksIn(clicks) : clicks;
  const moves = log.filter(({ isDead }) => !isDead);
  const game = newGame(boardOf(course), { kind: "recording" }, course.layout);
  return { ...game, log, grid: playOn(course, moves).grid, answered: log.length, ...fields };
}

export function courseAt(level: StandardLevel, random: Random): Course {
  const size = LEVELS[level];
  const start = { x: size.width >> 1, y: size.height >> 1 };
  const { mines } = deal({ size, start, noGuess: false }, random);
  return { layout: layoutRows({ ...size, mines }), start, rules: "classic" };
}

export function shuffled<Item>(items: Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ key: random(), item }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** A win of at least this many clicks, all over the board, at any pace from frantic to asleep. */
export function wonOn(course: Course, random: Random, leastClicks = 0): Game {
  const start = course.start as Cell;
  const board = boardOf(course);
  const cells = course.layout.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  const moves: Click[] = [];
  let grid = closedGrid(board);
  for (const cell of [start, ...shuffled(cells, random)]) {
    if (symbolAt(course.layout, cell) === "*" || symbolAt(grid, cell) !== ".") continue;
    moves.push({ action: "open", ...cell, ms: 0 });
    grid = playOn(course, moves.slice(-1), grid).grid;
  }
  const deadClick: Click = { action: "flag", ...start, ms: 0, isDead: true };
  while (moves.length < leastClicks) moves.splice(1, 0, deadClick);
  let ms = 0;
  const timed = (move: Click, index: number) => {
    if (index) ms += Math.round(10 ** (1 + 3 * random()));
    return { ...move, ms };
  };
  return played(moves.map(timed), course);
}

export function run(id: number, fields: Partial<Run> = {}): Run {
  return { id, name: "", ms: 10_000, left: 0, isPractice: false, ...fields };
}
