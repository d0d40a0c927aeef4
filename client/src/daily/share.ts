import type { Game } from "../platform/storage/schemas";
import { t } from "../platform/words/words";

const BAR_LENGTH = 10;

/** It gives nothing away: no part of it depends on where anything is. */
export function shareTextOf({ board, status, opened }: Game, site: string): string {
  const safeCount = board.width * board.height - board.mine_count;
  const filled = Math.floor((BAR_LENGTH * opened) / safeCount);
  const bar = "🟩".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled);
  return [
    `Fair Mines ${board.id}`,
    t(status === "won" ? "share-won" : "share-lost", { opened, safe: safeCount }),
    bar,
    site,
  ].join("\n");
}
