import { KINDS } from "../platform/storage/kinds";
import type { Game, Level, LevelRecord } from "../platform/storage/schemas";
import type { Store } from "../platform/storage/store";
import { isFairlyTimed } from "./game";

const IDS_KEPT = 20;

export const NO_RECORD: LevelRecord = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestMs: null,
  counted: [],
};

export const recordSlot = (store: Store, level: Exclude<Level, "custom">) =>
  store.slot(KINDS.levelRecord, `record:${level}`);

/** Counts a game once. One that is not won, an abandoned one too, is a loss. */
export function countClassic(store: Store, level: Level, game: Game): void {
  if (level === "custom") return;
  const slot = recordSlot(store, level);
  const record = slot.read() ?? NO_RECORD;
  if (record.counted.includes(game.id)) return;
  const won = game.status === "won";
  const streak = won ? record.streak + 1 : 0;
  const { bestMs } = record;
  slot.write({
    ...record,
    played: record.played + 1,
    won: record.won + Number(won),
    streak,
    bestStreak: Math.max(record.bestStreak, streak),
    bestMs: won && isFairlyTimed(game) ? Math.min(game.elapsed, bestMs ?? game.elapsed) : bestMs,
    counted: [...record.counted, game.id].slice(-IDS_KEPT),
  });
}
