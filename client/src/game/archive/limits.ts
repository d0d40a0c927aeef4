// Which games give up their moves. A summary is never dropped.
import type { Store } from "../../platform/storage/store";
import { allBests } from "./bests";
import { OUTBOX } from "./entry";
import { oldestFirst, type StoredSummary } from "./summary";

export const GAMES_KEPT = 5000;
/** So that even the longest games fit in a backup. */
const CLICKS_KEPT = 1000 * GAMES_KEPT;
/** How many records go at once when the disk is full. As Expert games, that frees about 2 MB. */
const DROPPED_FOR_ROOM = 500;
/** What may wait whole, since games under way need the room too. About 80 Expert games. */
const OUTBOX_CHARACTERS = 500_000;

type HasRecord = (id: string) => boolean;

function olderThanNewest(kept: number, summaries: StoredSummary[], hasRecord: HasRecord): string[] {
  const withRecord = summaries.filter(({ id }) => hasRecord(id)).sort(oldestFirst);
  const old: StoredSummary[] = [];
  let clicksSoFar = 0;
  for (const [newerCount, summary] of withRecord.reverse().entries()) {
    clicksSoFar += summary.clicks;
    if (newerCount >= kept || clicksSoFar > CLICKS_KEPT) old.push(summary);
  }
  if (!old.length) return [];
  const bests = allBests(summaries.toSorted(oldestFirst));
  return old.filter((summary) => !bests.has(summary)).map(({ id }) => id);
}

/** The ids of the records that are past the history's limits. The best games keep theirs. */
export const beyondLimits = (summaries: StoredSummary[], hasRecord: HasRecord) =>
  olderThanNewest(GAMES_KEPT, summaries, hasRecord);

/** The ids of the oldest records, and never more than half of all. */
export function oldestRecords(summaries: StoredSummary[], hasRecord: HasRecord): string[] {
  const count = summaries.filter(({ id }) => hasRecord(id)).length;
  return olderThanNewest(Math.max(count / 2, count - DROPPED_FOR_ROOM), summaries, hasRecord);
}

/** For when the database takes nothing, and the outbox stands in for it. */
export function shrinkOutbox(store: Store): void {
  const newestFirst = store.all(OUTBOX).sort(([, a], [, b]) => oldestFirst(b.summary, a.summary));
  let characters = 0;
  for (const [slot, { summary, record }] of newestFirst) {
    characters += store.disk.read(slot.key)?.length ?? 0;
    if (record && characters > OUTBOX_CHARACTERS) slot.write({ summary });
  }
}
