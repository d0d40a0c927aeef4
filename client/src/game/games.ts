import { KINDS } from "../platform/storage/kinds";
import type { Game, Level } from "../platform/storage/schemas";
import { type Store, store } from "../platform/storage/store";
import { countRound } from "./dailies";
import { Queue } from "./queue";
import { countClassic } from "./records";
import type { Referees } from "./referees/referee";
import { serverReferee } from "./referees/server";

export type GameKey = `round:${string}` | `link:${string}` | `classic:${Level}`;

/** All of one tab's stored games, each with its queue. */
export class Games {
  private readonly queues = new Map<string, Queue>();

  constructor(
    readonly store: Store,
    readonly referees: Referees,
  ) {}

  queue(key: GameKey): Queue {
    const queue =
      this.queues.get(key) ??
      new Queue(this.store.slot(KINDS.game, key), this.referees, (game) => this.count(key, game));
    this.queues.set(key, queue);
    return queue;
  }

  /** For start-up, and for when the network or the player comes back. */
  sendAll(): void {
    for (const [{ key }] of this.store.all(KINDS.game)) this.queue(key as GameKey).send();
  }

  /** Whatever this leaves undone, as when its code cannot be fetched, is done the next time. */
  tidy(): void {
    import("./tidying").then(({ tidy }) => tidy(this.store)).catch(() => {});
  }

  /** The one place where a game enters the records. Told twice, it counts once. */
  private count(key: GameKey, game: Game): void {
    const [shelf, name] = key.split(":");
    if (game.practice) return;
    if (shelf === "round") countRound(this.store, game);
    if (shelf === "classic") countClassic(this.store, name as Level, game);
    const finished = this.store.slot(KINDS.finished, `finished:${key}:${game.id}`);
    finished.write({ ...game, savedAt: Date.now() });
    this.tidy();
  }
}

/** Loads the rules and the dealer, which the daily page does without. */
export async function readyDevice(): Promise<void> {
  const { deviceReferee, startDealer } = await import("./referees/device");
  referees.device = deviceReferee;
  startDealer();
}

const referees: Referees = {
  server: serverReferee,
  // Its answer changes nothing, and so the queue asks again.
  device: { answer: () => readyDevice().then(() => (game) => game) },
};

export const games = new Games(store, referees);
