import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { backoffMs } from "../platform/api/backoff";
import { Outage, Refusal } from "../platform/api/call";
import type { Slot } from "../platform/storage/store";
import { type Game, isOver, isStarted, queueOf } from "./game";
import { logText } from "./log";
import type { Change, Ruling } from "./referees/answers";
import { deviceReferee } from "./referees/device";
import { serverReferee } from "./referees/server";

/** How long an answer may take before the player is told, and the clock stops. */
const PATIENCE_MS = 1000;

/** Where a game is kept. */
export interface GameSlot extends Pick<Slot<Game>, "read" | "write" | "isStored"> {
  readonly current: ReadonlySignal<Game | null>;
}

/** The device referees whenever it knows the layout, or is to deal it. */
export const needsServer = ({ layout, board }: Game) => !layout && board.id !== "";

function rulingOn(game: Game): Ruling {
  if (!queueOf(game).length) return { when: "never" };
  return needsServer(game) ? serverReferee(game) : deviceReferee(game);
}

/** Whether an answer about `asked` is one about `stored`: all that was sent is still at its head. */
function isStillAsked(asked: Game, stored: Game): boolean {
  const head = ({ id, grid, answered, log, layout }: Game) =>
    [id, grid, answered, !layout, logText(log.slice(0, asked.log.length))].join();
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

  /** `beforeSave` is told of each change by the tab that makes it. */
  constructor(
    readonly slot: GameSlot,
    private readonly beforeSave: (before: Game | null, after: Game) => void = () => {},
  ) {}

  /** Saves the game with its new move, and has it answered unless a back-off is running. */
  submit(game: Game): void {
    if (this.isAnswerDue(game) || this.failures) {
      this.save(game);
      return;
    }
    const ruling = rulingOn(game);
    // An answer that is there at once is saved with its move, in one write.
    this.save(ruling.when === "now" ? ruling.change(game) : game);
    this.follow(game, ruling);
  }

  /** Sends what is queued now, without waiting out a back-off. */
  send(): void {
    const game = this.slot.read();
    if (!game) {
      this.settle();
      return;
    }
    if (this.isAnswerDue(game)) return;
    const ruling = rulingOn(game);
    if (ruling.when === "now") this.save(ruling.change(game));
    this.follow(game, ruling);
  }

  save(game: Game): void {
    const before = this.slot.read();
    const hadEnded = before?.id === game.id && isOver(before);
    const after = {
      ...game,
      // Once the new game has begun, there is no way back to the one that it replaced.
      replaced: isStarted(game) ? undefined : game.replaced,
      savedAt: hadEnded ? before.savedAt : Date.now(),
    };
    batch(() => {
      this.beforeSave(before, after);
      this.slot.write(after);
    });
  }

  private isAnswerDue(game: Game): boolean {
    return this.asked?.id === game.id;
  }

  private follow(game: Game, ruling: Ruling): void {
    if (ruling.when === "later") void this.wait(game, ruling.ask());
    else this.settle();
  }

  private async wait(asked: Game, answer: Promise<Change>): Promise<void> {
    clearTimeout(this.timer);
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
    clearTimeout(this.timer);
    this.asked = null;
    this.failures = 0;
    this.waiting.value = false;
    this.refusal.value = refusal;
  }
}
