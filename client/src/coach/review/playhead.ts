// Where the player is in a review. It is kept in the address, so that a reload returns to it.
import { batch, effect, signal } from "@preact/signals";
import { REVIEW_ENTRY, reviewAt } from "../../game/screen/reviewRoute";
import { navigate, route } from "../../platform/router";
import { dialog } from "../../ui/dialogs";

const FIRST_MOVE_MS = 500;
/** A replay keeps the game's own pace, but does not sit through a long pause. */
const LONGEST_WAIT_MS = 3000;
const SETTLE_MS = 150;

/** In the address: `#review`, `#review-speed`, `#review-12`, and the rest as `#review-12-why`. */
export type Part = "summary" | "speed" | "moves" | "why" | "par" | "chord";

/** Opens the review with the game playing from its start. */
const PLAY = "-play";
const PLACE = /^(?:-(speed)|-(\d+)(?:-(why|par|chord))?)$/;

function placeText(part: Part, at: number): string {
  if (part === "summary" || part === "speed") return part === "speed" ? "-speed" : "";
  return part === "moves" ? `-${at}` : `-${at}-${part}`;
}

export class Playhead {
  readonly part = signal<Part>("summary");
  /** The move that comes next, of the game or of par; or which of the missed chords is showing. */
  readonly at = signal(0);
  /** Scrubbing passes many moves a second: neither the address nor the server hears of each. */
  readonly settledAt = signal(0);
  readonly playing = signal(false);
  /** Of the move's explanation. */
  readonly page = signal(0);

  /** `waitBefore` gives the milliseconds before a move is played, and nothing past the last. */
  constructor(waitBefore: (part: Part, at: number) => number | undefined, leaving: AbortSignal) {
    const [isPlace, speed, at = 0, part = "moves"] = PLACE.exec(reviewAt() ?? "") ?? [];
    if (isPlace) this.go((speed ?? part) as Part, Number(at));
    if (reviewAt() === PLAY) this.watch("moves");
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
        if (!this.playing.value) return;
        const wait = waitBefore(this.part.value, this.at.value);
        if (wait === undefined || dialog.value) return this.seek(this.at.peek());
        const ms = this.at.peek() ? Math.min(wait, LONGEST_WAIT_MS) : FIRST_MOVE_MS;
        const timer = setTimeout(() => this.at.value++, ms);
        return () => clearTimeout(timer);
      }),
    ];
    for (const stop of effects) leaving.addEventListener("abort", stop);
  }

  seek(at: number): void {
    this.playing.value = false;
    this.at.value = at;
  }

  play(from: number): void {
    this.seek(from);
    this.playing.value = true;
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

  watch(part: "moves" | "par"): void {
    this.go(part, 0);
    this.play(0);
  }

  private remember(): void {
    const place = placeText(this.part.peek(), this.at.peek());
    // A dialog's entry may be on top.
    const isOnTop = reviewAt() !== null && [null, REVIEW_ENTRY].includes(history.state);
    if (isOnTop) navigate(`${route.peek().path}#review${place}`, true, history.state);
  }
}
