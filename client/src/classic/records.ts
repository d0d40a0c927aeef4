import { classicSlot } from "../storage/games";
import { type Game, type Level, type LevelRecord, levelRecordSchema } from "../storage/schemas";
import { slotAt } from "../storage/slot";
import { STANDARD_LEVELS, type StandardLevel } from "./levels";

const IDS_KEPT = 20;

export const NO_RECORD: LevelRecord = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestMs: null,
  counted: [],
};

export const recordSlot = (level: StandardLevel) => slotAt(`record:${level}`, levelRecordSchema);

export const maySetBestTime = (game: Game) =>
  game.status === "won" && !game.assisted && !game.seenBefore;

/** Playing one's own link shows the board of a game that may still be going. */
export function markSeen(boardId: string): void {
  for (const slot of STANDARD_LEVELS.map(classicSlot)) {
    const game = slot.read();
    if (game?.board.id === boardId && !game.result) slot.write({ ...game, seenBefore: true });
  }
}

/** Counts a game once. One that is not won, an abandoned one too, is a loss. */
export function recordGame(level: Level, game: Game): void {
  if (level === "custom") return;
  const slot = recordSlot(level);
  const record = slot.read() ?? NO_RECORD;
  if (record.counted.includes(game.id)) return;
  const won = game.status === "won";
  const streak = won ? record.streak + 1 : 0;
  slot.write({
    played: record.played + 1,
    won: record.won + Number(won),
    streak,
    bestStreak: Math.max(record.bestStreak, streak),
    bestMs: maySetBestTime(game)
      ? Math.min(game.elapsed, record.bestMs ?? game.elapsed)
      : record.bestMs,
    counted: [...record.counted, game.id].slice(-IDS_KEPT),
  });
}
