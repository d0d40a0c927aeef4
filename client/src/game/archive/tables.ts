// The history's two tables in the database, within one transaction.
import { batchesOf, type Transaction } from "../../platform/storage/database";
import { dataOf, textOf } from "../../platform/storage/kinds";
import { GAME_RECORD, type StoredGame } from "../stored";
import { type HistoryEntry, idFromClicks, isAlreadyIn, isSameEnding, withId } from "./entry";
import { isWonOrLost, type StoredSummary, SUMMARY } from "./summary";

type Writing = Transaction<"readwrite">;

export async function readSummary(transaction: Transaction, id: string) {
  return dataOf(SUMMARY, await transaction.objectStore("summaries").get(id));
}

export async function readGameRecord(transaction: Transaction, id: string) {
  return dataOf<StoredGame>(GAME_RECORD, await transaction.objectStore("games").get(id));
}

/** `isWhole` is false if some are damaged, or from a newer release. */
export async function readSummaries(transaction: Transaction) {
  const summaries: StoredSummary[] = [];
  let isWhole = true;
  for await (const batch of batchesOf(transaction, "summaries")) {
    for (const [, text] of batch) {
      const summary = dataOf(SUMMARY, text);
      if (summary) summaries.push(summary);
      else isWhole = false;
    }
  }
  return { summaries, isWhole };
}

export async function putSummary(transaction: Writing, summary: StoredSummary): Promise<void> {
  await transaction.objectStore("summaries").put(textOf(SUMMARY, summary), summary.id);
}

export async function putGameRecord(transaction: Writing, record: StoredGame): Promise<void> {
  await transaction.objectStore("games").put(textOf(GAME_RECORD, record), record.id);
}

export async function deleteGameRecord(transaction: Writing, id: string): Promise<void> {
  await transaction.objectStore("games").delete(id);
}

export async function deleteEntry(transaction: Writing, id: string): Promise<void> {
  await Promise.all([
    transaction.objectStore("summaries").delete(id),
    deleteGameRecord(transaction, id),
  ]);
}

export async function putEntry(transaction: Writing, { summary, record }: HistoryEntry) {
  await Promise.all([
    putSummary(transaction, summary),
    record ? putGameRecord(transaction, record) : deleteGameRecord(transaction, summary.id),
  ]);
}

/** Adds a game however often it is offered, and writes over no ending. Returns its id there. */
export async function fileEntry(transaction: Writing, entry: HistoryEntry): Promise<string> {
  const { summary } = entry;
  const filed = await readSummary(transaction, summary.id);
  if (filed && isAlreadyIn(filed, summary)) {
    if (summary.study && !filed.study && isSameEnding(filed, summary)) {
      await putSummary(transaction, { ...filed, study: summary.study });
    }
    return summary.id;
  }
  const toFile = filed && isWonOrLost(filed) ? withId(entry, idFromClicks(entry)) : entry;
  await putEntry(transaction, toFile);
  return toFile.summary.id;
}
