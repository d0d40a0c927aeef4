import { batch, effect, signal } from "@preact/signals";
import { REVIEW_ENTRY, reviewAt } from "../../game/screen/reviewRoute";
import { navigate, route } from "../../platform/router";
import type { Turn } from "./turns";

const FIRST_MOVE_MS = 500;
/** A replay keeps the game's own pace, but does not sit through a long pause. */
const LONGEST_WAIT_MS = 3000;
const SETTLE_MS = 150;

/** In the address: `#review`, `#review-12` and `#review-12-why`. */
export type Part = "summary" | "moves" | "why";

/** Where the player is in a review. */
export class Playhead {
  readonly part = signal<Part>("summary");
  /** The move that comes next. At the end of the game it is the number of moves. */
  readonly at = signal(0);
  /** Scrubbing passes many moves a second: neither the address nor the server hears of each. */
  readonly settledAt = signal(0);
  readonly playing = signal(false);
  /** Of the move's explanation. */
  readonly page = signal(0);

  constructor(moveCount: number, turns: () => Turn[] | undefined, leaving: AbortSignal) {
    const [, move, why] = /^-(\d+)(-why)?$/.exec(reviewAt() ?? "") ?? [];
    if (move) this.go(why ? "why" : "moves", Math.min(Number(move), moveCount));
    const effects = [
      effect(() => {
        const at = this.at.value;
        const timer = setTimeout(() => {
          this.settledAt.value = at;
          this.remember();
        }, SETTLE_MS);
        return () => clearTimeout(timer);
      }),
      effect(() => {
        const turn = turns()?.[this.at.value];
        if (!turn) this.playing.value = false;
        if (!turn || !this.playing.value) return;
        const wait = turn.index ? Math.min(turn.thinkingMs, LONGEST_WAIT_MS) : FIRST_MOVE_MS;
        const timer = setTimeout(() => this.at.value++, wait);
        return () => clearTimeout(timer);
      }),
    ];
    for (const stop of effects) leaving.addEventListener("abort", stop);
  }

  seek(at: number): void {
    this.playing.value = false;
    this.at.value = at;
  }

  go(part: Part, at = this.at.peek()): void {
    batch(() => {
      this.seek(at);
      this.part.value = part;
      this.settledAt.value = at;
      this.page.value = 0;
    });
    queueMicrotask(() => this.remember());
  }

  private remember(): void {
    const at = this.at.peek();
    const place = { summary: "", moves: `-${at}`, why: `-${at}-why` }[this.part.peek()];
    // A dialog's entry may be on top.
    const isOnTop = reviewAt() !== null && [null, REVIEW_ENTRY].includes(history.state);
    if (isOnTop) navigate(`${route.peek().path}#review${place}`, true, history.state);
  }
}
