import type { ScreenState, View } from "../game/screen/state";
import type { KnownReviews } from "./review/reviewing";

/** What a mode is made with, when the screen enters it. */
export interface ModeContext {
  state: ScreenState;
  /** Aborts when the screen leaves the mode. Whatever the mode started must then stop. */
  leaving: AbortSignal;
  /** Kept by the screen, so that a loss's explanation and its review ask the server only once. */
  reviews: KnownReviews;
}

/** Holds the state of one thing that the coach does, such as a hint or a review. */
export interface Mode {
  /** Called on every render. It may read signals, and changes nothing. */
  view(): View;
}

export type ModeClass = new (context: ModeContext) => Mode;
