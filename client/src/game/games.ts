import type { Level } from "../platform/settings";
import { type Store, store } from "../platform/storage/store";
import { Archive } from "./archive/archive";
import { type Game, hasShownCells, isOver, isUnderWay, queueOf } from "./game";
import { Queue } from "./queue";
import { SAVED_GAME } from "./stored";

export type GameKey = `${"round" | "link" | "game"}:${string}` | `classic:${Level}`;

const ROUNDS_KEPT = 8;
const FINISHED_KEPT = 6;

/** All of one tab's saved games, each with its queue, and the history that they pass into. */
export class Games {
  readonly archive: Archive;
  private readonly queues = new Map<string, Queue>();

  constructor(readonly store: Store) {
    this.archive = new Archive(store);
  }

  queue(key: GameKey): Queue {
    const queue =
      this.queues.get(key) ??
      new Queue(this.store.slot(SAVED_GAME, key), (before, after) => this.follow(before, after));
    this.queues.set(key, queue);
    return queue;
  }

  /** Saves a game that has no place among the levels, rounds and links. Returns its address. */
  keep(game: Game, name = game.id): string {
    this.queue(`game:${name}`).save(game);
    return `/game/${name}`;
  }

  /** For start-up, and for when the network or the player comes back. */
  sendAll(): void {
    for (const [{ key }] of this.store.all(SAVED_GAME)) this.queue(key as GameKey).send();
  }

  /** Clears out old rounds and finished links, and files what has ended. It never fails. */
  tidy(): Promise<void> {
    this.dropBeyond("round:", ROUNDS_KEPT, (game) => queueOf(game).length > 0);
    for (const place of ["link:", "game:"]) this.dropBeyond(place, FINISHED_KEPT, isUnderWay);
    return this.archive.update();
  }

  private dropBeyond(place: string, kept: number, mustStay: (game: Game) => boolean): void {
    const oldest = this.store
      .all(SAVED_GAME, place)
      .filter(([, game]) => !game.replaced && !mustStay(game))
      .sort(([, a], [, b]) => b.savedAt - a.savedAt)
      .slice(kept);
    for (const [slot, game] of oldest) {
      this.archive.take(game);
      slot.write(null);
    }
  }

  /** Called before a place is written to, so that no game leaves it without reaching the history. */
  private follow(before: Game | null, after: Game): void {
    const stays = (game: Game) => game.id === after.id || game.id === after.replaced?.id;
    const left = [before, before?.replaced].flatMap((it) => (it && !stays(it) ? [it] : []));
    let isNews =
      isOver(after) || (after.origin.kind === "link" && stageOf(before) !== stageOf(after));
    for (const game of left) {
      const leaving = isOver(game) ? game : { ...game, savedAt: Date.now() };
      if (this.archive.take(leaving)) isNews = true;
    }
    if (isNews) queueMicrotask(() => void this.tidy());
  }
}

/** A link's board may have been played before, which is looked up as it opens and as it begins. */
const stageOf = (game: Game | null) => game && `${game.id} ${hasShownCells(game)}`;

export const games = new Games(store);
