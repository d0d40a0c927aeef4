// One game of the history, as it travels: into the outbox, the database and a backup.
import * as v from "valibot";
import type { Kind } from "../../platform/storage/kinds";
import { clicksOf, type Game, hasWholeLog } from "../game";
import type { Click } from "../log";
import { decodeGame, encodeGame, gameSchema, type StoredGame } from "../stored";
import { hash, isWonOrLost, type StoredSummary, storedSummaryOf, summarySchema } from "./summary";

export interface HistoryEntry {
  summary: StoredSummary;
  /** Missing once the game's moves are no longer kept. */
  record?: StoredGame;
}

export const entrySchema: v.GenericSchema<HistoryEntry> = v.pipe(
  v.object({ summary: summarySchema, record: v.optional(gameSchema) }),
  v.check(({ summary, record }) => !record || record.id === summary.id),
);

/** Games that have ended and are not yet in the database. Unlike that, it is written at once. */
export const OUTBOX: Kind<HistoryEntry> = { keys: /^outbox:[\w-]+$/, schema: entrySchema };

export function entryOf({ replaced, ...game }: Game): HistoryEntry {
  const summary = storedSummaryOf(game);
  return hasWholeLog(game) ? { summary, record: encodeGame(game) } : { summary };
}

/** A game can be carried to another device and played on in both. Its copies share this id. */
export const firstIdOf = ({ id, copyOf }: Pick<Game, "id" | "copyOf">) => copyOf ?? id;

/** Where a click was and what it did, without its time. */
export const clickText = ({ action, x, y }: Click) => `${action}${x},${y}`;

export const isSameEnding = (one: StoredSummary, other: StoredSummary) =>
  one.status === other.status && one.clicks === other.clicks && one.ms === other.ms;

/** Whether a game adds nothing to what the history has under its id. */
export function isAlreadyIn(filed: StoredSummary, summary: StoredSummary): boolean {
  if (isWonOrLost(summary)) return isSameEnding(filed, summary);
  return isWonOrLost(filed) || filed.clicks >= summary.clicks;
}

export function withId({ summary, record }: HistoryEntry, id: string): HistoryEntry {
  const copyOf = firstIdOf(summary);
  const names = { id, copyOf: id === copyOf ? undefined : copyOf };
  return { summary: { ...summary, ...names }, record: record && { ...record, ...names } };
}

/** For a copy whose id belongs to another that was played on differently. */
export function idFromClicks({ summary, record }: HistoryEntry): string {
  const clicks = record
    ? clicksOf(decodeGame(record)).map(clickText)
    : [summary.clicks, summary.ms];
  const mark = hash([summary.boardKeys, clicks].join()).toString(36);
  return `${firstIdOf(summary).slice(0, 64)}-${mark}`;
}
