// Backups of versions 1 to 3.
import type { HistoryEntry } from "../game/archive/entry";
import { DamagedRecord, type Records, readingRecord } from "../platform/storage/kinds";
import { isOldRecord } from "./detect";
import {
  entryFrom,
  MOVES_KEY,
  movesKeysOf,
  type OldSummary,
  PAGE_KEY,
  summariesOnPage,
} from "./history";
import { countedTwice, recordsFrom } from "./records";

/** Version 1 has no history, and its records are bare data. */
function envelopesIn(version: number, records: Records): Records {
  if (version > 1) return records;
  return Object.fromEntries(Object.entries(records).map(([key, data]) => [key, { version, data }]));
}

function summariesIn(history: Records): OldSummary[] {
  return Object.entries(history).flatMap(([key, page]) => {
    if (MOVES_KEY.test(key)) return [];
    if (!PAGE_KEY.test(key)) throw new DamagedRecord([key]);
    return readingRecord(key, () => summariesOnPage(page));
  });
}

/**
 * The file's records in today's shapes, and for each game of its history a function that converts
 * it, so that the caller can show how far it is. Any of this may throw `DamagedRecord`.
 */
export function fromOldBackup(version: number, oldRecords: Records, oldHistory: unknown) {
  const history = version === 1 ? {} : (oldHistory as Records);
  if (history?.constructor !== Object) throw new DamagedRecord(["history"]);
  const envelopes = envelopesIn(version, oldRecords);
  const filed = summariesIn(history);
  const counted = countedTwice(envelopes, filed);
  const records = Object.entries(envelopes).flatMap(([key, envelope]) =>
    readingRecord(key, () => {
      const isOld = isOldRecord(key, envelope.version);
      return Object.entries(isOld ? recordsFrom(key, envelope, counted) : { [key]: envelope });
    }),
  );
  const entries = filed.map((old) => (): HistoryEntry => {
    for (const key of movesKeysOf(old)) {
      const moves = history[key];
      if (moves) return readingRecord(key, () => entryFrom(old, key, moves));
    }
    return { summary: old.summary };
  });
  return { records: Object.fromEntries(records), entries };
}
