import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Cell, Helper } from "../platform/api/types";
import { settings } from "../platform/settings";
import {
  clockOf,
  type Game,
  hasNote,
  helperPressesOf,
  isOver,
  isQueued,
  isStarted,
  isUnderWay,
  openedOf,
  withNote,
} from "./game";
import { clickFor, type Intent, minesProvenBy } from "./intent";
import {
  type Click,
  type HelperPress,
  isCovered,
  isHelperPress,
  isReveal,
  needsReferee,
} from "./log";
import type { Queue } from "./queue";
import { shownGrid } from "./shown";

class Stopwatch {
  private banked = 0;
  private since: number | null = null;

  get ms(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  set(ms: number, running: boolean): void {
    this.banked = ms;
    this.since = running ? performance.now() : null;
  }
}

/** A player at a game: it writes what they do into the game's log, and keeps their time. */
export class Session {
  readonly game: ReadonlySignal<Game>;
  readonly shown: ReadonlySignal<string[]>;
  /** The player has paused. It is in the game's log, so every window and every visit knows. */
  readonly isPaused: ReadonlySignal<boolean>;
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
    this.isPaused = computed(() => !isOver(this.game.value) && isCovered(this.game.value.log));
    this.stopTiming = effect(() => this.keepTime());
  }

  /** Tells whether the player can see the game. The clock stops while they cannot. */
  setWatched(watched: boolean): void {
    const game = this.stored();
    const isRunning = this.watched.peek() && openedOf(game) > 0 && !isOver(game);
    if (isRunning && !watched) this.queue.save(this.withClock(game));
    this.watched.value = watched;
  }

  /** Only a game whose clock has started can be paused. */
  setPaused(isPaused: boolean): void {
    const game = this.stored();
    if (!openedOf(game) || isOver(game) || isPaused === isCovered(game.log)) return;
    const ms = isPaused ? this.clockFor(game) : clockOf(game);
    this.queue.save(withNote(game, isPaused ? "cover" : "uncover", ms));
  }

  close(): void {
    this.setWatched(false);
    this.stopTiming();
  }

  stored(): Game {
    return this.queue.slot.read() ?? this.blank;
  }

  /** Returns the click that went into the log, if any. */
  act(intent: Intent, cell: Cell): Click | null {
    const game = this.stored();
    const questionMarks = settings.peek().questionMarks;
    const move = clickFor(intent, cell, this.shown.peek(), game.board.rules, questionMarks);
    const click = move && { ...move, ms: this.clockFor(game) };
    // Until the first opening shows, a second reveal would be blind.
    if (!click || (isReveal(click) && isStarted(game) && !openedOf(game))) return null;
    return this.enqueue(game, [click]) ? click : null;
  }

  /**
   * Flags the mines that the number on `cell` proves, and returns how many. Each flag is a click,
   * and they share one time because they were one move.
   */
  flagAround(cell: Cell): number {
    const game = this.stored();
    const ms = this.clockFor(game);
    const mines = game.board.rules.chording ? minesProvenBy(this.shown.peek(), cell) : [];
    const flags = mines.map((mine): Click => ({ action: "flag", ...mine, ms }));
    return flags.length > 0 && this.enqueue(game, flags) ? flags.length : 0;
  }

  /** Returns whether the press was taken. */
  askHelper(helper: Helper, allowance: number): boolean {
    const game = this.stored();
    const isFree = !isQueued(game, helper) && helperPressesOf(game, helper).length < allowance;
    return isFree && this.enqueue(game, [{ action: helper, ms: this.clockFor(game) }]);
  }

  noteHelp(help: "hint" | "odds" | "analysis"): void {
    const game = this.stored();
    if (!isOver(game)) this.queue.save(withNote(game, help, this.clockFor(game)));
  }

  /** A game under way is put aside, and `undoReplace` brings it back until the new one begins. */
  replace(next: Game): void {
    const { replaced, ...game } = this.stored();
    const aside = this.queue.refusal.peek() ? withNote(game, "refused") : game;
    this.putInPlace({ ...next, replaced: isUnderWay(game) ? this.withClock(aside) : replaced });
  }

  undoReplace(): void {
    const { replaced } = this.stored();
    if (!replaced) return;
    // The server may know its board again, and then it is a game like any other.
    const log = replaced.log.filter(({ action }) => action !== "refused");
    this.putInPlace({ ...replaced, log });
  }

  private putInPlace(game: Game): void {
    batch(() => {
      this.queue.save(game);
      this.queue.send();
    });
  }

  private enqueue(game: Game, entries: (Click | HelperPress)[]): boolean {
    const { refusal, waiting } = this.queue;
    if (isOver(game) || isCovered(game.log) || refusal.peek()) return false;
    const isUntimed = entries.some(needsReferee) && waiting.peek() && openedOf(game) > 0;
    const { log } = isUntimed && !hasNote(game, "untimed") ? withNote(game, "untimed") : game;
    const playsOn = entries.some((entry) => isReveal(entry) || isHelperPress(entry));
    const replies = playsOn ? game.replies.filter(({ proof }) => proof) : game.replies;
    this.queue.submit({
      ...game,
      log: [...log, ...entries],
      replies: replies.map((reply) => ({ ...reply, isRead: reply.isRead || playsOn })),
    });
    return true;
  }

  private clockFor(game: Game): number {
    return Math.max(clockOf(game), this.stopwatch.ms);
  }

  /** The game with the time since its last entry written down. */
  private withClock(game: Game): Game {
    const ms = this.clockFor(game);
    return ms > clockOf(game) ? withNote(game, "pause", ms) : game;
  }

  private keepTime(): void {
    const game = this.game.value;
    const isPaused = this.isPaused.value;
    const isHeldUp = this.queue.waiting.value || this.queue.refusal.value !== null;
    const canPlay = this.watched.value && !isPaused && !isHeldUp;
    // Another tab may have run the clock further. It never goes back, except to a pause's time.
    const keepsOwnTime = game.id === this.timedGameId && isUnderWay(game) && !isPaused;
    const ms = Math.max(keepsOwnTime ? this.stopwatch.ms : 0, clockOf(game));
    this.timedGameId = game.id;
    this.stopwatch.set(ms, canPlay && openedOf(game) > 0 && !isOver(game));
  }
}
