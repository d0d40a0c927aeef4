// A board is seen once a cell of it has been opened here, in any other game.
import type { Store } from "../../platform/storage/store";
import { type Game, hasNote, hasShownCells, isOver, withNote } from "../game";
import { SAVED_GAME } from "../stored";
import { firstIdOf } from "./entry";
import { boardKeysOf, boardNameOf, isWonOrLost, type StoredSummary, sharesKey } from "./summary";

/** Every game in localStorage, with those that can still be brought back. */
export const savedGamesIn = (store: Store): Game[] =>
  store.all(SAVED_GAME).flatMap(([, game]) => (game.replaced ? [game, game.replaced] : [game]));

function isSeenElsewhere(game: Game, saved: Game[], past: StoredSummary[]): boolean {
  const keys = boardKeysOf(boardNameOf(game));
  // Copies of one game take nothing from each other until one of them is won or lost.
  const isCopy = (other: Game | StoredSummary) => firstIdOf(other) === firstIdOf(game);
  const isOpenHere = (other: Game) =>
    !isCopy(other) && hasShownCells(other) && sharesKey(keys, boardKeysOf(boardNameOf(other)));
  const wasPlayed = (other: StoredSummary) =>
    sharesKey(keys, other.boardKeys) && (!isCopy(other) || isWonOrLost(other));
  return saved.some(isOpenHere) || past.some(wasPlayed);
}

/** The game with a `seen` note if it needs one, and otherwise the very same game. */
export function notedIfSeen(game: Game, saved: Game[], past: StoredSummary[]): Game {
  // A round that the server refused and that was begun afresh is still the day's one round.
  if (isOver(game) || hasNote(game, "seen") || game.origin.kind === "daily") return game;
  return isSeenElsewhere(game, saved, past) ? withNote(game, "seen") : game;
}

export function noteSeenBoards(store: Store, past: StoredSummary[]): void {
  const saved = savedGamesIn(store);
  for (const [slot, game] of store.all(SAVED_GAME)) {
    const noted = notedIfSeen(game, saved, past);
    if (noted !== game) slot.write(noted);
  }
}
