// For classic: the layout is dealt here and saved with the game, so a move needs no network.
import type { DealRequest, Dealt } from "../../engine/dealer";
import { bbbv, play } from "../../engine/rules";
import type { Cell } from "../../engine/types";
import { settings } from "../../platform/settings";
import type { Game } from "../../platform/storage/schemas";
import { isDealt, isStarted, movesOf, queueOf } from "../game";
import { withPosition } from "./answers";
import { dealInWorker } from "./dealing";
import type { Change, Referee } from "./referee";

export { startDealer } from "./dealing";

function played(game: Game, mines: Cell[]): Game {
  const layout = { width: game.board.width, height: game.board.height, mines };
  const position = play(layout, game.grid, movesOf(queueOf(game)));
  const result = position.status === "playing" ? null : { mines, bbbv: bbbv(layout) };
  return withPosition(game, { ...position, result });
}

function requestFor({ board: { width, height, mine_count } }: Game, start: Cell): DealRequest {
  const { noGuess, grade } = settings.peek();
  return { size: { width, height, mine_count }, start, noGuess, grade: noGuess ? grade : null };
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

function deal(game: Game, start: Cell): Change | Promise<Change> {
  const request = requestFor(game, start);
  const dealt = early?.asked === JSON.stringify(request) ? early.dealt : dealInWorker(request);
  early = undefined;
  const begin = ({ mines, grade }: Dealt): Change => {
    const facts = {
      board: { ...game.board, start, grade, no_guess: grade !== null },
      mines,
      tooDense: request.noGuess && !grade,
      otherGrade: Boolean(request.grade && grade && grade !== request.grade),
    };
    return (current) => played({ ...current, ...facts }, mines);
  };
  return dealt instanceof Promise ? dealt.then(begin) : begin(dealt);
}

export const deviceReferee: Referee = {
  answer(game) {
    const { mines } = game;
    if (mines) return (current) => played(current, mines);
    // Marks made before the first click wait for it.
    const first = game.log.find(([action]) => action === "open");
    return first ? deal(game, { x: first[1], y: first[2] }) : null;
  },
};
