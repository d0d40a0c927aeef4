import { DAY_MS } from "../platform/dates";
import type { Level } from "../platform/settings";
import { askToPersist, isTimeToAsk } from "../platform/storage/safekeeping";
import { type Store, store } from "../platform/storage/store";
import { Archive } from "./archive/archive";
import { notedIfSeen, noteSeenBoards, savedGamesIn } from "./archive/seen";
import {
  type BoardName,
  boardKeysOf,
  boardNameOf,
  oldestFirst,
  type Summary,
  sharesKey,
  summaryOf,
} from "./archive/summary";
import { gamesEverPlayed } from "./archive/totals";
import { type Game, hasShownCells, isOver, isStarted, type Origin, queueOf } from "./game";
import { OwnSlot } from "./ownSlot";
import { Queue } from "./queue";
import { SAVED_GAME } from "./stored";

export type GameKey = `${"round" | "game"}:${string}` | `classic:${Level}`;

const ROUNDS_KEPT = 8;
/** How long a board that was opened from a file, and never begun, keeps its address. */
const UNSTARTED_KEPT_MS = 30 * DAY_MS;
const GAMES_WORTH_KEEPING = 5;

/** The one address of a saved game. */
export const pathOf = (id: string) => `/game/${id}`;

/** One of this device's games on some board. */
export interface GameOnBoard {
  /** One that is not finished is summed up as if it were given up now. */
  summary: Summary;
  /** Null if it was given up, or its moves are no longer kept. */
  game: Game | null;
  /** It is not finished, and can be played on. It may not have begun. */
  isUnderWay: boolean;
}

/** All of one tab's saved games, each with its queue, and the history that they pass into. */
export class Games {
  readonly archive: Archive;
  private readonly queues = new Map<string, Queue>();

  constructor(readonly store: Store) {
    this.archive = new Archive(store);
  }

  queue(key: GameKey): Queue {
    let queue = this.queues.get(key);
    if (!queue) {
      const saved = this.store.slot(SAVED_GAME, key);
      const slot = key.startsWith("game:") ? new OwnSlot(saved) : saved;
      queue = new Queue(slot, (before, after) => this.follow(before, after));
      this.queues.set(key, queue);
    }
    return queue;
  }

  /** Saves a game that is neither a date's round nor on a level's board. Returns its address. */
  keep(game: Game): string {
    const queue = this.queue(`game:${game.id}`);
    const isInHistory = isOver(game) && this.archive.all.peek()?.has(game.id);
    const isSaved = this.store.slot(SAVED_GAME, `game:${game.id}`).read() !== null;
    if (isInHistory) queue.slot.write(game);
    else if (!isSaved) queue.save(game);
    return pathOf(game.id);
  }

  /** Every game of this device on a board, oldest first. */
  async on(board: BoardName): Promise<GameOnBoard[]> {
    const keys = boardKeysOf(board);
    const { summaries } = await this.archive.ready();
    const past = summaries.filter(({ boardKeys }) => sharesKey(keys, boardKeys));
    const found: GameOnBoard[] = await Promise.all(
      past.map(async (summary) => {
        return { summary, game: await this.archive.readGame(summary), isUnderWay: false };
      }),
    );
    for (const game of savedGamesIn(this.store)) {
      if (isOver(game) || !sharesKey(keys, boardKeysOf(boardNameOf(game)))) continue;
      found.push({ summary: summaryOf(game), game, isUnderWay: true });
    }
    return found.sort((a, b) => oldestFirst(a.summary, b.summary));
  }

  /** The first game on a board that came here in this way, if it can still be played or shown. */
  async firstFrom(origin: Origin, board: BoardName): Promise<Game | undefined> {
    const games = (await this.on(board)).flatMap(({ game }) => (game ? [game] : []));
    return games.find((game) => JSON.stringify(game.origin) === JSON.stringify(origin));
  }

  /** The game that a link or a file means: the one that it made before, or else `fresh`, unsaved. */
  async find(fresh: Game): Promise<Game> {
    const known = await this.firstFrom(fresh.origin, boardNameOf(fresh));
    return known ?? notedIfSeen(fresh, savedGamesIn(this.store), this.past());
  }

  /** Brings a finished game from the history into its slot. Tells whether it can be shown. */
  async recall(id: string): Promise<boolean> {
    const { summaries } = await this.archive.ready();
    const summary = summaries.find((each) => each.id === id) ?? this.archive.all.peek()?.get(id);
    const game = summary && (await this.archive.readGame(summary));
    const { slot } = this.queue(`game:${id}`);
    if (game && !this.store.slot(SAVED_GAME, `game:${id}`).read()) slot.write(game);
    return Boolean(game);
  }

  /** Ends a game that has only its own address. */
  giveUp(id: string): void {
    const { slot } = this.queue(`game:${id}`);
    const game = slot.read();
    if (!game || isOver(game)) return;
    this.archive.take({ ...game, savedAt: Date.now() });
    slot.write(null);
    void this.tidy();
  }

  /** For start-up, and for when the network or the player comes back. */
  sendAll(): void {
    for (const [{ key }] of this.store.all(SAVED_GAME)) this.queue(key as GameKey).send();
  }

  /** Clears out what is old, notes which boards were seen, and files what has ended. It never fails. */
  async tidy(): Promise<void> {
    await this.archive.ready();
    // The browser may have refused an earlier write to the outbox.
    for (const game of savedGamesIn(this.store).filter(isOver)) this.archive.take(game);
    this.dropOldRounds();
    for (const [slot, game] of this.store.all(SAVED_GAME, "game:")) {
      const isForgotten = !isStarted(game) && Date.now() - game.savedAt > UNSTARTED_KEPT_MS;
      if (isOver(game) || isForgotten) slot.write(null);
    }
    noteSeenBoards(this.store, this.past());
    await this.archive.update();
  }

  private past(): Summary[] {
    return [...(this.archive.all.peek()?.values() ?? [])];
  }

  private dropOldRounds(): void {
    const oldest = this.store
      .all(SAVED_GAME, "round:")
      .filter(([, game]) => !game.replaced && !queueOf(game).length)
      .sort(([, a], [, b]) => b.savedAt - a.savedAt)
      .slice(ROUNDS_KEPT);
    for (const [slot, game] of oldest) {
      this.archive.take(game);
      slot.write(null);
    }
  }

  /** Called before a slot is written to, so that no game leaves it without reaching the history. */
  private follow(before: Game | null, after: Game): void {
    let isNews = showsNewBoard(before, after);
    for (const game of [before, before?.replaced]) {
      if (!game || game.id === after.id || game.id === after.replaced?.id) continue;
      if (this.archive.take(isOver(game) ? game : { ...game, savedAt: Date.now() })) isNews = true;
    }
    if (isOver(after) && this.archive.take(after)) {
      isNews = true;
      void this.protectIfWorthIt();
    }
    if (isNews) queueMicrotask(() => void this.tidy());
  }

  /** As a game ends, and never in one, because Firefox puts the question to the player. */
  private async protectIfWorthIt(): Promise<void> {
    const { summaries } = await this.archive.ready();
    const isWorthIt = gamesEverPlayed(this.store, summaries) >= GAMES_WORTH_KEEPING;
    if (isWorthIt && isTimeToAsk(this.store)) await askToPersist(this.store);
  }
}

/** Whether the first cells of a board have just opened, and that board was not dealt just now. */
function showsNewBoard(before: Game | null, after: Game): boolean {
  const hadShown = before?.id === after.id && hasShownCells(before);
  return after.origin.kind !== "classic" && hasShownCells(after) && !hadShown;
}

export const games = new Games(store);
