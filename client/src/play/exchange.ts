// One request for the head of a game's queue, and how its answer changes the stored game.
import { api, Refusal } from "../api/api";
import type { Help, Helper } from "../api/types";
import type { Game } from "../storage/schemas";
import { isHelper, movesOf, queueOf, withHelp, withPosition } from "./game";

export interface Answer {
  /** Null if the stored game has moved past this answer, as when another tab was quicker. */
  apply(stored: Game): Game | null;
  /** A helper's reply. `help` is null if it found nothing. */
  reply?: { helper: Helper; help: Help | null; before: string[] };
}

/** Null if there is nothing to send. */
export function exchange(game: Game, noGuess: boolean): Promise<Answer> | null {
  const [head] = queueOf(game);
  if (!head) return null;
  if (!game.board.id)
    return game.log.some(([action]) => action === "open") ? deal(game, noGuess) : null;
  return isHelper(head[0]) ? askHelper(game, head[0]) : sendMoves(game);
}

async function deal(game: Game, noGuess: boolean): Promise<Answer> {
  const firstOpen = game.log.findIndex(([action]) => action === "open");
  const [, x = 0, y = 0] = game.log[firstOpen] ?? [];
  const { width, height, mine_count } = game.board;
  const dealt = await api.deal({ width, height, mine_count, start: { x, y }, no_guess: noGuess });
  return {
    apply(stored) {
      if (stored.board.id) return null;
      const next = { ...stored, board: dealt.board, tooDense: noGuess && !dealt.board.no_guess };
      // Marks made before the first click are not in the dealt position, so all is sent as moves.
      return firstOpen === 0 ? withPosition(next, dealt.position, 1) : next;
    },
  };
}

async function sendMoves(game: Game): Promise<Answer> {
  const position = await api.moves(game.board.id, game.grid, movesOf(queueOf(game)));
  return {
    apply(stored) {
      const covered = game.forgotten + game.confirmed + position.applied - stored.forgotten;
      const isAhead = covered > stored.confirmed && covered <= stored.log.length;
      return isAhead ? withPosition(stored, position, covered) : null;
    },
  };
}

async function askHelper(game: Game, helper: Helper): Promise<Answer> {
  const help = await api.helper(game.board.id, helper, game.grid).catch((error) => {
    if (error instanceof Refusal && error.code === "no-certain-cell") return null;
    throw error;
  });
  const headOf = ({ log, confirmed, forgotten }: Game) =>
    `${forgotten + confirmed}:${log[confirmed]}`;
  return {
    reply: { helper, help, before: game.grid },
    apply(stored) {
      if (headOf(stored) !== headOf(game)) return null;
      if (help) return withHelp(stored, helper, help);
      return { ...stored, log: stored.log.filter((_, at) => at !== stored.confirmed) };
    },
  };
}
