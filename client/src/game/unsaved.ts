import { signal } from "@preact/signals";
import type { Game } from "../platform/storage/schemas";
import { games } from "./games";
import { Queue } from "./queue";

/** A queue for a game that lives in memory alone and counts for nothing, such as a replay. */
export function unsavedQueue(game: Game): Queue {
  const current = signal<Game | null>(game);
  const write = (next: Game | null) => {
    current.value = next;
  };
  return new Queue({ current, read: () => current.peek(), write }, games.referees);
}
