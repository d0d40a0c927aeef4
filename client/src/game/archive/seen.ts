// A board is seen once a cell of it has been opened here, in any other game.

import { bbbv } from "../../engine/rules";
import type { Store } from "../../platform/storage/store";
import {
  type FinishedGame,
  type Game,
  hasNote,
  hasShownCells,
  isOver,
  minesIn,
  withNote,
} from "../game";
import { SAVED_GAME, WAITING_GAME } from "../stored";
import { boardKeysOf, type Summary } from "./summary";

type Sighting = Pick<Summary, "id" | "at" | "boardKeys">;
type ReadGame = (summary: Summary) => Promise<FinishedGame | null>;

/** Release 1.1's summaries have no keys, so those that could be of this board are read whole. */
export async function finishedGamesOn(game: Game, among: Summary[], read: ReadGame) {
  const { layout, board } = game;
  if (!layout) return [];
  const [keys, own] = [boardKeysOf(game), bbbv(minesIn(layout))];
  const alike = among.filter((it) =>
    it.boardKeys.length
      ? it.boardKeys.some((key) => keys.includes(key))
      : it.bbbv === own && it.mine_count === board.mine_count,
  );
  const games = await Promise.all(alike.map(read));
  return games.filter((other): other is FinishedGame => other?.layout.join() === layout.join());
}

/** Writes `seen` into the log of each game, not yet filed, whose board the player knew. */
export async function noteSeenBoards(
  store: Store,
  filed: Summary[],
  read: ReadGame,
): Promise<void> {
  const here = [...store.all(SAVED_GAME), ...store.all(WAITING_GAME)];
  const sightings: Sighting[] = here
    .flatMap(([, game]) => (game.replaced ? [game, game.replaced] : [game]))
    .filter(hasShownCells)
    .map((game) => ({ id: game.id, at: game.savedAt, boardKeys: boardKeysOf(game) }));
  const filedIds = new Set(filed.map(({ id }) => id));
  for (const [slot, game] of here) {
    // One that was given up has no time to lose.
    if (slot.kind === WAITING_GAME && !isOver(game)) continue;
    const isSettled =
      filedIds.has(game.id) || game.upgraded?.isInOldTotals || hasNote(game, "seen");
    // A round that the server refused and that was begun afresh is still the day's one round.
    if (isSettled || game.origin.kind === "recording" || game.origin.kind === "daily") continue;
    const keys = boardKeysOf(game);
    const isEarlier = ({ id, at }: Sighting) =>
      id !== game.id && (!isOver(game) || at < game.savedAt);
    const isTwin = (other: Sighting) => other.boardKeys.some((key) => keys.includes(key));
    const isSeen =
      [...sightings, ...filed].some((other) => isEarlier(other) && isTwin(other)) ||
      (game.origin.kind === "link" &&
        (await finishedGamesOn(game, filed.filter(isEarlier), read)).length > 0);
    const now = slot.read();
    if (isSeen && now?.id === game.id && !hasNote(now, "seen")) slot.write(withNote(now, "seen"));
  }
}
