import { type Game, openedOf, safeCountOf, statusOf } from "../game/game";
import { t } from "../platform/words/words";

const BAR_LENGTH = 10;

/** It gives nothing away: no part of it depends on where anything is. */
export function shareTextOf(game: Game, site: string): string {
  const [opened, safeCount] = [openedOf(game), safeCountOf(game.board)];
  const filled = Math.floor((BAR_LENGTH * opened) / safeCount);
  const bar = "🟩".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled);
  return [
    `Fair Mines ${game.board.id}`,
    t(statusOf(game) === "won" ? "share-won" : "share-lost", { opened, safe: safeCount }),
    bar,
    site,
  ].join("\n");
}
