import { batch, signal } from "@preact/signals";
import { backoffMs } from "../platform/api/backoff";
import { Outage, Refusal } from "../platform/api/call";
import type { Game } from "../platform/storage/schemas";
import type { Slot } from "../platform/storage/store";
import { isStarted, queueOf } from "./game";
import type { Change, Referees } from "./referees/referee";

/** How long an answer may take before the player is told, and the clock stops. */
const PATIENCE_MS = 1000;

export type GameSlot = Pick<Slot<Game>, "current" | "read" | "write">;

/** Whether an answer about `asked` is one about `stored`: all that was sent is still at its head. */
function isStillAsked(asked: Game, stored: Game): boolean {
  const head = ({ id, grid, forgotten, confirmed, log, mines }: Game) =>
    [id, grid, forgotten, confirmed, !mines, log.slice(0, asked.log.length)].join();
  return head(asked) === head(stored);
}

/** Gets one stored game's moves answered, in order, whatever screen is showing. */
export class Queue {
  /** An answer is overdue. */
  readonly waiting = signal(false);
  readonly refusal = signal<Refusal | null>(null);

  /** The game as it was when the answer that is due was asked for. */
  private asked: Game | null = null;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** `count` is told of a game that has ended or been given up, by the tab that made it so. */
  constructor(
    readonly slot: GameSlot,
    private readonly referees: Referees,
    private readonly count: (game: Game) => void = () => {},
  ) {}

  /** Saves the game with its new move, and has it answered unless a back-off is running. */
  submit(game: Game): void {
    if (this.asked?.id === game.id || this.failures) this.save(game);
    else this.ask(game, true);
  }

  /** Sends what is queued now, without waiting out a back-off. */
  send(): void {
    const game = this.slot.read();
    if (!game || game.id !== this.asked?.id) this.ask(game);
  }

  save(game: Game): void {
    // Once the new game has begun, there is no way back to the one that it replaced.
    const givenUp = isStarted(game) ? game.replaced : null;
    const wasOver = this.slot.read()?.result;
    batch(() => {
      this.slot.write({ ...game, replaced: givenUp ? null : game.replaced, savedAt: Date.now() });
      if (givenUp?.isLoss) this.count({ ...givenUp.game, replaced: null });
      if (game.result && !wasOver) this.count(game);
    });
  }

  private ask(game: Game | null, isUnsaved = false): void {
    clearTimeout(this.timer);
    this.asked = null;
    const answer = game && queueOf(game).length ? this.referees[game.referee].answer(game) : null;
    // An answer that is there at once is saved with its move, in one write.
    if (game && typeof answer === "function") this.save(answer(game));
    else if (game && isUnsaved) this.save(game);
    if (game && answer instanceof Promise) void this.wait(game, answer);
    else this.settle();
  }

  private async wait(asked: Game, answer: Promise<Change>): Promise<void> {
    this.asked = asked;
    this.timer = setTimeout(() => {
      this.waiting.value = true;
    }, PATIENCE_MS);
    const outcome = await answer.catch((error: Error) => error);
    if (this.asked !== asked) return;
    clearTimeout(this.timer);
    this.asked = null;
    const stored = this.slot.read();
    // Another tab, a new game or a restore may have been quicker.
    if (!stored || !isStillAsked(asked, stored)) return this.send();
    if (outcome instanceof Refusal) return this.settle(outcome);
    if (outcome instanceof Error) return this.backOff(outcome);
    batch(() => {
      this.save(outcome(stored));
      this.settle();
    });
    this.send();
  }

  private backOff(error: Error): void {
    this.waiting.value = true;
    const outage = error instanceof Outage ? error : new Outage();
    this.timer = setTimeout(() => this.send(), backoffMs(++this.failures, outage));
  }

  private settle(refusal: Refusal | null = null): void {
    this.failures = 0;
    this.waiting.value = false;
    this.refusal.value = refusal;
  }
}
