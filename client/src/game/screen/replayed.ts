import { signal } from "@preact/signals";

/** The moment that a review is showing, if it is not the game's end. The bar follows it. */
export const replayed = signal<{ grid: string[]; ms: number } | null>(null);
