// For every game whose layout the device knows or deals, so that a move needs no network.
import type { DealRequest, Dealt } from "../../engine/dealer";
import { play } from "../../engine/rules";
import type { Cell } from "../../engine/types";
import { settings } from "../../platform/settings";
import { type Game, isDealt, isStarted, layoutRows, minesIn } from "../game";
import { type Change, nextMoves, type Referee, type Ruling, withPosition } from "./answers";
import { dealInWorker } from "./dealing";

function played(game: Game, layout: string[]): Game {
  const flagsStop = game.board.rules.flags_stop_cascade;
  return withPosition(game, play(minesIn(layout), game.grid, nextMoves(game), flagsStop));
}

function requestFor({ board: { width, height, mine_count } }: Game, start: Cell): DealRequest {
  const { noGuess, grade } = settings.peek();
  return { size: { width, height, mine_count }, start, noGuess, grade: noGuess ? grade : null };
}

function shortfallOf(wanted: DealRequest, grade: Dealt["grade"]) {
  if (wanted.noGuess && !grade) return "too-dense" as const;
  return wanted.grade && grade !== wanted.grade ? ("other-grade" as const) : undefined;
}

/** A deal that began before the click that may ask for it. It serves one game at most. */
let early: { asked: string; dealt: Dealt | Promise<Dealt> } | undefined;

/** Starts to deal as a cell is pressed, so that the board is there when the press ends. */
export function dealEarly(game: Game, start: Cell): void {
  if (isDealt(game) || isStarted(game)) return;
  const request = requestFor(game, start);
  const dealing = dealInWorker(request);
  const begun: NonNullable<typeof early> = { asked: JSON.stringify(request), dealt: dealing };
  early = begun;
  dealing.then(
    (dealt) => {
      begun.dealt = dealt;
    },
    // The click then asks again.
    () => {
      begun.asked = "";
    },
  );
}

function deal(game: Game, start: Cell): Ruling {
  const request = requestFor(game, start);
  const dealt = early?.asked === JSON.stringify(request) ? early.dealt : dealInWorker(request);
  early = undefined;
  const begin = ({ mines, grade }: Dealt): Change => {
    const layout = layoutRows({ ...game.board, mines });
    const board = { ...game.board, start, grade, no_guess: grade !== null };
    const origin = { ...game.origin, shortfall: shortfallOf(request, grade) };
    return (current) => played({ ...current, board, origin, layout }, layout);
  };
  if (dealt instanceof Promise) return { when: "later", ask: () => dealt.then(begin) };
  return { when: "now", change: begin(dealt) };
}

export const deviceReferee: Referee = (game) => {
  const { layout } = game;
  if (layout) return { when: "now", change: (current) => played(current, layout) };
  // Marks made before the first click wait for it.
  const first = nextMoves(game).find(({ action }) => action === "open");
  return first ? deal(game, { x: first.x, y: first.y }) : { when: "never" };
};
