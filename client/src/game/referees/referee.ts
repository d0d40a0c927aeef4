import type { Game } from "../../platform/storage/schemas";

/** What an answer does to the game that was asked about. Its queue may have grown since. */
export type Change = (game: Game) => Game;

/** Deals and answers moves. A game does not know which one it has. */
export interface Referee {
  /**
   * Answers the head of a queue that is not empty: at once if it can, and null if there is nothing
   * to answer yet. A promise may fail with an `Outage` or a `Refusal`.
   */
  answer(game: Game): Change | Promise<Change> | null;
}

export type Referees = Record<Game["referee"], Referee>;
