// For the daily, past dailies and `/b/{id}`, whose layouts stay on the server until the end.
import { api } from "../../platform/api/api";
import { isRefusal, Outage } from "../../platform/api/call";
import type { Helper } from "../../platform/api/types";
import { language } from "../../platform/words/words";
import { type Game, queueOf } from "../game";
import { isHelperPress } from "../log";
import { isPossiblePosition } from "../stored";
import { type Change, nextMoves, type Referee, withHelp, withPosition } from "./answers";

async function sendMoves(game: Game): Promise<Change> {
  const moves = nextMoves(game);
  const position = await api.moves(game.board.id, game.grid, moves);
  const least = position.result ? 1 : moves.length;
  if (position.applied < least || position.applied > moves.length) throw new Outage();
  return (current) => withPosition(current, position);
}

async function askHelper(game: Game, helper: Helper): Promise<Change> {
  const askedIn = language();
  const help = await api.helper(game.board.id, helper, game.grid).catch((error) => {
    if (isRefusal(error, "no-certain-cell")) return null;
    throw error;
  });
  return (current) => withHelp(current, helper, help, askedIn);
}

async function askServer(game: Game): Promise<Change> {
  const [head] = queueOf(game);
  const change = await (head && isHelperPress(head)
    ? askHelper(game, head.action)
    : sendMoves(game));
  // Well-formed, but not about this board: it cannot have come from our server.
  if (!isPossiblePosition(change(game))) throw new Outage();
  return change;
}

export const serverReferee: Referee = (game) => ({ when: "later", ask: () => askServer(game) });
