import { KINDS } from "../platform/storage/kinds";
import type { Game } from "../platform/storage/schemas";
import type { Store } from "../platform/storage/store";

export const resultsSlot = (store: Store) => store.slot(KINDS.dailyResults, "daily-results");

/** A round counts once, for its own date. */
export function countRound(store: Store, { board, status }: Game): void {
  const slot = resultsSlot(store);
  const results = slot.read() ?? {};
  if (status !== "playing" && !results[board.id]) slot.write({ ...results, [board.id]: status });
}
