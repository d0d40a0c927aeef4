// The game screen's state: a game, and the one mode that it is shown in.
import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Overlay } from "../../board/overlay";
import type { Cell } from "../../engine/types";
import { follow } from "../../platform/follow";
import { dialog } from "../../ui/dialogs";
import { useWhile } from "../../ui/hooks";
import { type Game, isOver, openedOf, statusOf } from "../game";
import type { Queue } from "../queue";
import { Session } from "../session";
import { reviewAt } from "./reviewRoute";
import { isPageVisible } from "./visibility";

export type ModeName = "playing" | "helper" | "hint" | "odds" | "ended" | "review";

/** What a mode shows. What it leaves out is the screen's to fill in. */
export interface View {
  note?: ComponentChildren;
  /** Beside the note, such as the buttons that turn its pages. */
  aside?: ComponentChildren;
  overlay?: Overlay;
  actions?: ComponentChildren;
}

export class ScreenState {
  /** The page of the hint, which the Hint button turns too. */
  readonly hintPage = signal(0);
  /** The moment that a review is showing, if it is not the game's end. The bar follows it. */
  readonly moment = signal<{ grid: string[]; ms: number; move?: Cell } | null>(null);
  private readonly chosen = signal<{ mode: "hint" | "odds"; during: string } | null>(null);

  readonly mode = computed((): ModeName => {
    const game = this.session.game.value;
    if (isOver(game) && reviewAt() !== null) return "review";
    if (statusOf(game) !== "lost" && game.replies.some(({ isRead }) => !isRead)) return "helper";
    if (isOver(game)) return "ended";
    const chosen = this.chosen.value;
    return chosen && chosen.during === this.lifeOf(chosen.mode) ? chosen.mode : "playing";
  });

  /** The clock runs from the first opening to the end. */
  readonly canPause = computed(() => {
    const game = this.session.game.value;
    return openedOf(game) > 0 && !isOver(game);
  });
  readonly isPaused = computed(() => this.session.isPaused.value);
  /** The page is on the screen, and no dialog lies over it. */
  readonly isInSight = computed(() => isPageVisible.value && dialog.value === null);

  constructor(readonly session: Session) {}

  choose(mode: "hint" | "odds" | null): void {
    this.hintPage.value = 0;
    this.chosen.value = mode && { mode, during: this.lifeOf(mode) };
  }

  readonly togglePause = (): void => this.session.setPaused(!this.isPaused.peek());

  /** A hint lasts until a cell opens, and the odds until the next game. */
  private lifeOf(mode: "hint" | "odds"): string {
    const game = this.session.game.value;
    return mode === "hint" ? `${game.id}:${openedOf(game)}` : game.id;
  }
}

/** Puts the player at a queue's game for as long as the component lives. */
export function useScreenState(queue: Queue, blank: () => Game): ScreenState {
  return useWhile(
    (leaving) => {
      const session = new Session(queue, blank());
      const state = new ScreenState(session);
      follow(state.isInSight, (isInSight) => session.setWatched(isInSight), leaving);
      leaving.addEventListener("abort", () => session.close());
      return state;
    },
    [queue],
  );
}
