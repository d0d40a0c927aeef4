/** Deals classic boards, by the same method as the server. docs/engine.md describes it. */
import { type Budget, within } from "./budget";
import { at, fieldOf } from "./field";
import { seededRandom } from "./random";
import { type Graded, type Order, repair } from "./repair";
import { hasCoinFlip, Solver } from "./solver";
import type { Cell, Grade, Size } from "./types";

export interface DealRequest {
  size: Size;
  start: Cell;
  noGuess: boolean;
  grade?: Grade | null;
  /** With a seed, the same request always gives the same board. Each day's race rests on that. */
  seed?: number;
}

/** `grade` is null for a random board. */
export type Dealt = { mines: Cell[]; grade: Grade | null };

const STANDARD_SIZES = ["9×9/10", "16×16/40", "30×16/99"];
const START_AREA = 9;
// Past this share of mines so few layouts are no-guess that drawing whole ones gets slow.
const DRAWN_DENSITY = 0.21;
// Long, thin boards are rarely no-guess even below it.
const CUSTOM_DRAWS = 30;
// For each search: a few tenths of a second on a desktop.
const STEPS = 60_000_000;

/** Every set of `count` cells is equally likely: they are the first of a shuffle. */
function scatter({ room, random }: Order, count: number): number[] {
  for (let placed = 0; placed < count; placed++) {
    const chosen = placed + Math.floor(random() * (room.length - placed));
    const cell = at(room, chosen);
    room[chosen] = at(room, placed);
    room[placed] = cell;
  }
  return room.slice(0, count);
}

/** The first click must leave a game to play, unless the mines fill their room. */
function leavesAGame({ field, start, room }: Order, mines: number[]): boolean {
  const isNumber = new Int8Array(field.span);
  for (const mine of mines) for (const step of field.around) isNumber[mine + step] = 1;
  const isClosed = field.onBoard.slice();
  const opened = [start];
  isClosed[start] = 0;
  for (const cell of opened) {
    if (isNumber[cell]) continue;
    for (const step of field.around) {
      if (isClosed[cell + step]) opened.push(cell + step);
      isClosed[cell + step] = 0;
    }
  }
  return opened.length + mines.length < field.cells.length || mines.length === room.length;
}

function randomLayout(order: Order, count: number): number[] {
  for (;;) {
    const mines = scatter(order, count);
    if (leavesAGame(order, mines)) return mines;
  }
}

/** Draws whole layouts, so every one that will do is equally likely. After `draws`, repairs one. */
function search(
  order: Order,
  count: number,
  draws: number,
  budget: Budget,
  wanted?: Grade,
): Graded {
  for (let drawn = 0; drawn < draws; drawn++) {
    const mines = scatter(order, count);
    if (hasCoinFlip(order.field, mines)) continue;
    const solver = new Solver(order.field, mines, order.start, budget);
    const isWanted = solver.run(wanted ?? "hard") && (!wanted || solver.grade === wanted);
    if (isWanted && leavesAGame(order, mines)) return { mines, grade: solver.grade };
  }
  for (;;) {
    const repaired = repair(order, scatter(order, count), wanted ?? "medium", budget);
    if ((!wanted || repaired.grade === wanted) && leavesAGame(order, repaired.mines))
      return repaired;
  }
}

const randomFor = ({ seed }: DealRequest) =>
  seed === undefined ? Math.random : seededRandom(seed);

/**
 * A board whose start is a 0, and does not win it. If the work runs out it has another grade than
 * the one asked for, or at worst is random. The standard levels have no limit, which would favour
 * some layouts.
 */
export function deal(request: DealRequest, random = randomFor(request)): Dealt {
  const { width, height, mine_count: count } = request.size;
  const field = fieldOf(width, height);
  const start = field.index(request.start);
  const most = width * height - START_AREA;
  if (!(count >= 1 && count <= most)) {
    throw new RangeError(`A ${width}×${height} board takes 1 to ${most} mines, not ${count}.`);
  }
  const clear = field.marking([start, ...field.neighbours(start)]);
  const order = { field, start, room: field.cells.filter((cell) => !clear[cell]), random };

  const isStandard = STANDARD_SIZES.includes(`${width}×${height}/${count}`);
  const customDraws = count <= DRAWN_DENSITY * width * height ? CUSTOM_DRAWS : 0;
  const [draws, steps] = isStandard ? [Infinity, Infinity] : [customDraws, STEPS];
  const find = (wanted?: Grade) =>
    within(steps, (budget) => search(order, count, draws, budget, wanted));

  const found = request.noGuess ? (request.grade && find(request.grade)) || find() : null;
  const mines = (found?.mines ?? randomLayout(order, count)).sort((a, b) => a - b);
  return { mines: mines.map((mine) => field.cell(mine)), grade: found?.grade ?? null };
}
