import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Overlay } from "../../board/overlay";
import type { Session } from "../session";
import { reviewAt } from "./reviewRoute";

export type ModeName = "playing" | "reason" | "hint" | "odds" | "ended" | "replay";

/** What a mode puts on the table. What it leaves out is the screen's to fill in. */
export interface View {
  note?: ComponentChildren;
  /** Beside the note, such as the buttons that turn its pages. */
  aside?: ComponentChildren;
  overlay?: Overlay;
  actions?: ComponentChildren;
}

/**
 * Called on entering a mode, to start what it needs until `leaving` aborts. What it returns is
 * called on every render, and may read signals.
 */
export type Mode = (state: ScreenState, leaving: AbortSignal) => () => View;

/** A player's place at the table: their game, and the one mode that it is shown in. */
export class ScreenState {
  /** The page of the hint, which the Hint button turns too. */
  readonly hintPage = signal(0);
  private readonly chosen = signal<{ mode: "hint" | "odds"; during: string } | null>(null);

  readonly mode = computed((): ModeName => {
    const { result, reply } = this.session.game.value;
    if (result) return reviewAt() === null ? "ended" : "replay";
    if (reply) return "reason";
    const chosen = this.chosen.value;
    return chosen && chosen.during === this.lifeOf(chosen.mode) ? chosen.mode : "playing";
  });

  constructor(readonly session: Session) {}

  choose(mode: "hint" | "odds" | null): void {
    this.hintPage.value = 0;
    this.chosen.value = mode && { mode, during: this.lifeOf(mode) };
  }

  /** A hint lasts until a cell opens, and the odds until the next game. */
  private lifeOf(mode: "hint" | "odds"): string {
    const { id, opened } = this.session.game.value;
    return mode === "hint" ? `${id}:${opened}` : id;
  }
}
