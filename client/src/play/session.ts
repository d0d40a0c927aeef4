import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { Outage, Refusal } from "../api/api";
import { backoffMs } from "../api/backoff";
import type { Cell, Helper } from "../api/types";
import type { Entry, Game } from "../storage/schemas";
import { settings } from "../storage/settings";
import type { Slot } from "../storage/slot";
import { type Answer, exchange } from "./exchange";
import { isMark, MAX_MOVES, queueOf } from "./game";
import { type Intent, moveFor } from "./intent";
import { shownGrid } from "./shown";
import { Stopwatch } from "./stopwatch";

/** The game in progress. Each move is saved first and sent after, one request at a time. */
export class Session {
  readonly game: ReadonlySignal<Game>;
  readonly shown: ReadonlySignal<string[]>;
  readonly offline = signal(false);
  readonly coachOffline = signal(false);
  readonly refusal = signal<Refusal | null>(null);
  readonly helperReply = signal<Answer["reply"]>(undefined);
  readonly stopwatch = new Stopwatch();

  private readonly watched = signal(false);
  private readonly stopEffects: (() => void)[];
  private timedGameId = "";
  private sending = false;
  private closed = false;
  private failures = 0;
  private retryTimer?: ReturnType<typeof setTimeout>;

  /** `blank` stands in until the first move. `onFinish` may be told of one game many times. */
  constructor(
    private readonly slot: Slot<Game>,
    private readonly blank: Game,
    private readonly onFinish: (game: Game) => void = () => {},
  ) {
    slot.read();
    this.game = computed(() => slot.current.value ?? blank);
    this.shown = computed(() => shownGrid(this.game.value));
    this.stopEffects = [
      effect(() => this.keepTime()),
      effect(() => {
        const game = this.game.value;
        if (game.result) untracked(() => onFinish(game));
      }),
    ];
  }

  /** Tells whether the player can see the game. The clock stops while they cannot. */
  setWatched(watched: boolean): void {
    const game = this.stored();
    if (this.watched.peek() && !watched && game.opened && !game.result) this.save(game);
    this.watched.value = watched;
    if (watched) void this.send();
  }

  close(): void {
    this.setWatched(false);
    this.closed = true;
    clearTimeout(this.retryTimer);
    for (const stop of this.stopEffects) stop();
  }

  /** Returns the action taken, if any. */
  act(intent: Intent, cell: Cell): Entry[0] | null {
    const { board } = this.stored();
    const questionMarks = settings.peek().questionMarks;
    const move = moveFor(intent, cell, this.shown.peek(), board.rules, questionMarks);
    return move && this.enqueue(move.action, cell) ? move.action : null;
  }

  askHelper(helper: Helper, allowance: number): void {
    const game = this.stored();
    const waiting = queueOf(game).filter(([action]) => action === helper).length;
    if (game.helpersUsed[helper] + waiting < allowance) this.enqueue(helper, { x: 0, y: 0 });
  }

  markAssisted(): void {
    const game = this.stored();
    if (!game.assisted && !game.result) this.save({ ...game, assisted: true });
  }

  stored(): Game {
    return this.slot.read() ?? this.blank;
  }

  replace(game: Game): void {
    batch(() => {
      this.slot.write({ ...game, savedAt: Date.now() });
      this.refusal.value = null;
      this.helperReply.value = undefined;
      this.offline.value = false;
    });
  }

  /** Sends the queue now, without waiting out a back-off. */
  async send(): Promise<void> {
    if (this.sending || this.closed || this.refusal.peek()) return;
    clearTimeout(this.retryTimer);
    const game = this.stored();
    const request = exchange(game, settings.peek().noGuess);
    if (!request) {
      this.offline.value = false;
      return;
    }
    this.sending = true;
    const outcome = await request.catch((error: Error) => error);
    this.sending = false;
    if (this.stored().id === game.id) {
      if (outcome instanceof Outage) {
        this.offline.value = true;
        this.retryTimer = setTimeout(() => this.send(), backoffMs(++this.failures, outcome));
        return;
      }
      batch(() => this.take(outcome));
    }
    await this.send();
  }

  private take(outcome: Answer | Error): void {
    this.failures = 0;
    this.offline.value = false;
    if (outcome instanceof Error) {
      this.refusal.value = outcome instanceof Refusal ? outcome : new Refusal("", outcome.message);
      return;
    }
    const next = outcome.apply(this.stored());
    if (!next) return;
    this.save(next);
    if (outcome.reply) this.helperReply.value = outcome.reply;
    // The effect that does this has stopped if the player has moved to another screen.
    if (next.result && this.closed) this.onFinish(next);
  }

  private enqueue(action: Entry[0], { x, y }: Cell): boolean {
    const game = this.stored();
    if (game.result || this.refusal.peek() || queueOf(game).length >= MAX_MOVES) return false;
    const offline = this.offline.peek();
    if (offline && !isMark(action)) return false;
    this.helperReply.value = undefined;
    this.save({ ...game, log: [...game.log, [action, x, y, this.stopwatch.ms]] });
    if (!offline) void this.send();
    return true;
  }

  private save(game: Game): void {
    const elapsed = game.result ? game.elapsed : Math.max(game.elapsed, this.stopwatch.ms);
    this.slot.write({ ...game, elapsed, savedAt: Date.now() });
  }

  private keepTime(): void {
    const game = this.game.value;
    const offline = this.offline.value || this.coachOffline.value;
    const able = this.watched.value && !offline && !this.refusal.value;
    // Another tab may have run the clock further. It never goes back within a game.
    const own = game.id === this.timedGameId && !game.result ? this.stopwatch.ms : 0;
    this.timedGameId = game.id;
    this.stopwatch.set(Math.max(own, game.elapsed), able && game.opened > 0 && !game.result);
  }
}
