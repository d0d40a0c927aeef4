import { abandonedSlot } from "../daily/streaks";
import { KINDS } from "../platform/storage/kinds";
import type { Game } from "../platform/storage/schemas";
import type { Store } from "../platform/storage/store";
import { fileFinished } from "./archive/archive";
import { isUnderWay, queueOf } from "./game";

const ROUNDS_KEPT = 8;
const FINISHED_LINKS_KEPT = 6;

/**
 * Files finished games in the history, and then drops old ones. A game with a queue always stays,
 * and so does a link that is under way.
 */
export async function tidy(store: Store): Promise<void> {
  await fileFinished(store);
  const beyond = (shelf: string, kept: number, mustStay: (game: Game) => unknown) =>
    store
      .all(KINDS.game, shelf)
      .filter(([, game]) => !game.replaced && !mustStay(game))
      .sort(([, a], [, b]) => b.savedAt - a.savedAt)
      .slice(kept);
  const abandoned = abandonedSlot(store);
  for (const [slot, game] of beyond("round:", ROUNDS_KEPT, (game) => queueOf(game).length)) {
    if (isUnderWay(game)) abandoned.write([...(abandoned.read() ?? []), game.board.id]);
    slot.write(null);
  }
  for (const [slot] of beyond("link:", FINISHED_LINKS_KEPT, isUnderWay)) slot.write(null);
}
