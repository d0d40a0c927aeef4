// For the daily, past dailies and links, whose layouts never leave the server before the end.
import { api } from "../../platform/api/api";
import { isRefusal, Outage } from "../../platform/api/call";
import type { Helper } from "../../platform/api/types";
import { fitsItsBoard, type Game } from "../../platform/storage/schemas";
import { isHelper, movesOf, queueOf } from "../game";
import { withHelp, withPosition } from "./answers";
import type { Change, Referee } from "./referee";

async function sendMoves(game: Game): Promise<Change> {
  const moves = movesOf(queueOf(game));
  const position = await api.moves(game.board.id, game.grid, moves);
  const least = position.result ? 1 : moves.length;
  if (position.applied < least || position.applied > moves.length) throw new Outage();
  return (current) => withPosition(current, position);
}

async function askHelper(game: Game, helper: Helper): Promise<Change> {
  const help = await api.helper(game.board.id, helper, game.grid).catch((error) => {
    if (isRefusal(error, "no-certain-cell")) return null;
    throw error;
  });
  return (current) => withHelp(current, helper, help);
}

export const serverReferee: Referee = {
  async answer(game) {
    const [action = "open"] = queueOf(game)[0] ?? [];
    const change = await (isHelper(action) ? askHelper(game, action) : sendMoves(game));
    // Well-formed, but not about this board: it cannot have come from our server.
    if (!fitsItsBoard(change(game))) throw new Outage();
    return change;
  },
};
