import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Cell, Helper } from "../platform/api/types";
import { settings } from "../platform/settings";
import type { Entry, Game } from "../platform/storage/schemas";
import { isQueued, isReveal, isStarted, isUnderWay, MAX_MOVES, queueOf } from "./game";
import { type Intent, moveFor } from "./intent";
import type { Queue } from "./queue";
import { shownGrid } from "./shown";
import { Stopwatch } from "./stopwatch";

/** A player at a game: it takes their moves into the game's queue, and keeps their time. */
export class Session {
  readonly game: ReadonlySignal<Game>;
  readonly shown: ReadonlySignal<string[]>;
  readonly stopwatch = new Stopwatch();

  private readonly watched = signal(false);
  private readonly stopTiming: () => void;
  private timedGameId = "";

  /** `blank` stands in until the first move. */
  constructor(
    readonly queue: Queue,
    private readonly blank: Game,
  ) {
    queue.slot.read();
    this.game = computed(() => queue.slot.current.value ?? blank);
    this.shown = computed(() => shownGrid(this.game.value));
    this.stopTiming = effect(() => this.keepTime());
  }

  /** Tells whether the player can see the game. The clock stops while they cannot. */
  setWatched(watched: boolean): void {
    const game = this.stored();
    if (this.watched.peek() && !watched && game.opened && !game.result) this.amend({});
    this.watched.value = watched;
  }

  close(): void {
    this.setWatched(false);
    this.stopTiming();
  }

  stored(): Game {
    return this.queue.slot.read() ?? this.blank;
  }

  /** Returns the action taken, if any. */
  act(intent: Intent, cell: Cell): Entry[0] | null {
    const game = this.stored();
    const questionMarks = settings.peek().questionMarks;
    const move = moveFor(intent, cell, this.shown.peek(), game.board.rules, questionMarks);
    // Until the first opening shows, a second reveal would be blind.
    if (!move || (isReveal(move.action) && isStarted(game) && !game.opened)) return null;
    return this.enqueue(move.action, cell) ? move.action : null;
  }

  /** Returns whether the press was taken. */
  askHelper(helper: Helper, allowance: number): boolean {
    const game = this.stored();
    const isFree = !isQueued(game, helper) && game.helpersUsed[helper] < allowance;
    return isFree && this.enqueue(helper, { x: 0, y: 0 });
  }

  /** Changes what is known about the game, and not its moves. */
  amend(change: Partial<Game>): void {
    this.queue.save(this.timed({ ...this.stored(), ...change }));
  }

  markAssisted(): void {
    const game = this.stored();
    if (!game.assisted && !game.result) this.amend({ assisted: true });
  }

  /** A game under way is put aside, and `undoReplace` brings it back until the new one begins. */
  replace(next: Game): void {
    const { replaced, ...game } = this.timed(this.stored());
    // A game that the server refused is not the player's loss.
    const aside = { game, isLoss: !this.queue.refusal.peek() };
    this.putInPlace({ ...next, replaced: isUnderWay(this.stored()) ? aside : replaced });
  }

  undoReplace(): void {
    const { replaced } = this.stored();
    if (replaced) this.putInPlace({ ...replaced.game, replaced: null });
  }

  private putInPlace(game: Game): void {
    batch(() => {
      this.queue.save(game);
      this.queue.send();
    });
  }

  private enqueue(action: Entry[0], { x, y }: Cell): boolean {
    const game = this.timed(this.stored());
    const { refusal, waiting } = this.queue;
    if (game.result || refusal.peek() || queueOf(game).length >= MAX_MOVES) return false;
    this.queue.submit({
      ...game,
      log: [...game.log, [action, x, y, game.elapsed]],
      reply: isReveal(action) ? null : game.reply,
      untimed: game.untimed || (waiting.peek() && game.opened > 0),
    });
    return true;
  }

  private timed(game: Game): Game {
    return game.result ? game : { ...game, elapsed: Math.max(game.elapsed, this.stopwatch.ms) };
  }

  private keepTime(): void {
    const game = this.game.value;
    const able = this.watched.value && !this.queue.waiting.value && !this.queue.refusal.value;
    // Another tab may have run the clock further. It never goes back within a game.
    const own = game.id === this.timedGameId && isUnderWay(game) ? this.stopwatch.ms : 0;
    this.timedGameId = game.id;
    this.stopwatch.set(Math.max(own, game.elapsed), able && game.opened > 0 && !game.result);
  }
}
