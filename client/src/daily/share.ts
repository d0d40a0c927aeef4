import type { Game } from "../storage/schemas";
import { words } from "../words/daily";

const BAR_LENGTH = 10;

/** It gives nothing away: no part of it depends on where anything is. */
export function shareTextOf({ board, status, opened }: Game, site: string): string {
  const safeCount = board.width * board.height - board.mine_count;
  const filled = Math.floor((BAR_LENGTH * opened) / safeCount);
  const bar = "🟩".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled);
  return [
    words.shareTitle(board.id),
    words.shareScore(status === "won", opened, safeCount),
    bar,
    site,
  ].join("\n");
}
