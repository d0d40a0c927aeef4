// Finished games that are still only in localStorage, which unlike IndexedDB is written at once.
import type { Store } from "../../platform/storage/store";
import { type Game, hasNote, isOver, isStarted } from "../game";
import { SAVED_GAME, WAITING_GAME } from "../stored";
import { type Summary, summaryOf, WAITING_SUMMARIES } from "./summary";

/** What may wait whole, since games under way need the room too. About 80 Expert games. */
const WAITING_CHARACTERS = 500_000;

/** `game` is missing if only the summary is at hand. */
export interface Unfiled {
  summary: Summary;
  game?: Game;
}

export const waitingSlot = (store: Store, id: string) => store.slot(WAITING_GAME, `finished:${id}`);
export const summariesSlot = (store: Store) => store.slot(WAITING_SUMMARIES, "summaries");

/** A game that the server refused is not the player's loss. */
export const belongsInHistory = (game: Game) =>
  isStarted(game) && game.origin.kind !== "recording" && !hasNote(game, "refused");

/** One that was given up on another device may yet be finished on this one. */
export const isCovered = (filed: Pick<Summary, "status"> | undefined, hasEnded: boolean) =>
  filed !== undefined && !(filed.status === "abandoned" && hasEnded);

/** Those that `filed` does not have: games that wait, and games that ended where they are. */
export function unfiledIn(store: Store, filed: (id: string) => Summary | undefined): Unfiled[] {
  const found = new Map<string, Unfiled>();
  const isNew = (id: string, hasEnded: boolean) =>
    !isCovered(found.get(id)?.summary ?? filed(id), hasEnded);
  const inPlace = store.all(SAVED_GAME).filter(([, game]) => isOver(game));
  for (const [, game] of [...store.all(WAITING_GAME), ...inPlace]) {
    if (belongsInHistory(game) && isNew(game.id, isOver(game))) {
      found.set(game.id, { summary: summaryOf(game), game });
    }
  }
  for (const summary of summariesSlot(store).read() ?? []) {
    if (isNew(summary.id, summary.status !== "abandoned")) found.set(summary.id, { summary });
  }
  return [...found.values()];
}

/** For when there is no database: the oldest games give up their moves, and keep their summaries. */
export function shrinkWaiting(store: Store): void {
  const kept = summariesSlot(store);
  const newestFirst = store.all(WAITING_GAME).sort(([, a], [, b]) => b.savedAt - a.savedAt);
  let characters = 0;
  for (const [slot, game] of newestFirst) {
    characters += store.disk.read(slot.key)?.length ?? 0;
    if (characters <= WAITING_CHARACTERS) continue;
    kept.write([...(kept.read() ?? []), { ...summaryOf(game), hasMoves: false }]);
    if (kept.isStored) slot.write(null);
  }
}
