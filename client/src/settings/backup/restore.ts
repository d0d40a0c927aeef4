// Writes a checked backup to the browser: first the database, in one transaction, and then
// localStorage. A merge that is stopped between the two has lost nothing, and can be repeated.
import { type HistoryEntry, OUTBOX } from "../../game/archive/entry";
import { deleteEntry, putEntry } from "../../game/archive/tables";
import type { Games } from "../../game/games";
import { eraseOldHistory } from "../../legacy/upgrade";
import {
  NoDatabase,
  TABLES,
  type Transaction,
  tellOtherTabs,
  transact,
} from "../../platform/storage/database";
import { ASIDE_PREFIX } from "../../platform/storage/disk";
import { pack, type Records } from "../../platform/storage/kinds";
import { recordChanges } from "../../platform/storage/records";
import type { Store } from "../../platform/storage/store";
import {
  type Holdings,
  kindAmong,
  localRecords,
  NOTHING,
  type OnProgress,
  readDatabase,
  withLocalRecords,
} from "./holdings";
import { merged, takesFilesSettings } from "./merge";
import { DATABASE_KINDS, LOCAL_KINDS } from "./registry";

/** How many games are written between two reports of progress. */
const BATCH = 250;
/** How many games the outbox is asked to hold where there is no database. */
const MOST_WITHOUT_DATABASE = 80;
/** The part of a merge's progress bar that stands for reading this device's games. */
const READING_SHARE = 0.2;

/** `isWhole` is false if localStorage refused its part, which then lasts only as long as the tab. */
export type Restore = (
  games: Games,
  file: Holdings,
  onProgress?: OnProgress,
) => Promise<{ isWhole: boolean }>;

const ofKinds = (kinds: typeof LOCAL_KINDS, records: Records): Records =>
  Object.fromEntries(Object.entries(records).filter(([key]) => kindAmong(kinds, key)));

/** The entries that are not in `before` just as they are. */
function changedEntries(before: HistoryEntry[], after: HistoryEntry[]): HistoryEntry[] {
  const old = new Map(before.map((entry) => [entry.summary.id, entry]));
  return after.filter(({ summary, record }) => {
    const entry = old.get(summary.id);
    return entry?.summary !== summary || entry.record !== record;
  });
}

/** A game that was given up here may be under way again after a merge. */
function goneEntries(before: HistoryEntry[], after: HistoryEntry[]): HistoryEntry[] {
  const ids = new Set(after.map(({ summary }) => summary.id));
  return before.filter(({ summary }) => !ids.has(summary.id));
}

async function writeDatabase(
  transaction: Transaction<"readwrite">,
  before: Holdings,
  after: Holdings,
  onProgress: OnProgress,
): Promise<void> {
  const gone = goneEntries(before.history, after.history);
  await Promise.all(gone.map(({ summary }) => deleteEntry(transaction, summary.id)));

  const entries = changedEntries(before.history, after.history);
  for (let start = 0; start < entries.length; start += BATCH) {
    const batch = entries.slice(start, start + BATCH);
    await Promise.all(batch.map((entry) => putEntry(transaction, entry)));
    onProgress((start + batch.length) / entries.length);
  }

  for (const [key, envelope] of Object.entries(ofKinds(DATABASE_KINDS, after.records))) {
    if (envelope === before.records[key]) continue;
    await transaction.objectStore("records").put(JSON.stringify(envelope), key);
  }
}

/** What this release cannot read, such as a newer one's record, stays as it is. */
function writeLocal(store: Store, records: Records, toFile: HistoryEntry[]): { isWhole: boolean } {
  const { disk } = store;
  const wanted = ofKinds(LOCAL_KINDS, records);
  for (const entry of toFile) wanted[`outbox:${entry.summary.id}`] = pack(OUTBOX, entry);
  const unwanted = Object.keys(localRecords(store)).filter((key) => !wanted[key]);
  for (const [key, envelope] of Object.entries(wanted)) disk.write(key, JSON.stringify(envelope));
  const isRefused = (key: string) => disk.inMemory.has(key) && !disk.protectedKeys.has(key);
  const isWhole = !Object.keys(wanted).some(isRefused);
  // A game may be moving from one key to another, and the old one goes only once the new is safe.
  if (isWhole) for (const key of unwanted) disk.write(key, null);
  store.refresh();
  return { isWhole };
}

/** With no database, a short history goes into the outbox. Returns what the database now has. */
function orNoDatabase(file: Holdings) {
  return (error: unknown): Holdings => {
    const needsDatabase =
      file.history.length > MOST_WITHOUT_DATABASE ||
      Object.keys(ofKinds(DATABASE_KINDS, file.records)).length > 0;
    if (error instanceof NoDatabase && !needsDatabase) return NOTHING;
    throw error;
  };
}

async function showEverywhere({ archive }: Games): Promise<void> {
  tellOtherTabs("everything");
  recordChanges.value++;
  await archive.read();
}

export const mergeIn: Restore = async (games, file, onProgress = () => {}) => {
  const { store } = games;
  let takesSettings: boolean | undefined;
  const filed = await transact("readwrite", async (transaction) => {
    const before = await readDatabase(transaction, (share) => onProgress(READING_SHARE * share));
    const here = withLocalRecords(before, store);
    takesSettings = takesFilesSettings(here, file);
    const after = merged(here, file);
    await writeDatabase(transaction, before, after, (share) =>
      onProgress(READING_SHARE + (1 - READING_SHARE) * share),
    );
    // A game that is under way again must keep its notes, such as a hint, in the second merge.
    const history = [...after.history, ...goneEntries(before.history, after.history)];
    return { records: {}, history };
  }).catch(orNoDatabase(file));
  // Once more, since another tab may have played meanwhile.
  const after = merged(withLocalRecords(filed, store), file, takesSettings);
  const outcome = writeLocal(store, after.records, changedEntries(filed.history, after.history));
  await showEverywhere(games);
  return outcome;
};

export const replaceWith: Restore = async (games, file, onProgress = () => {}) => {
  const { store } = games;
  const after = merged(NOTHING, file);
  const filed = await transact("readwrite", async (transaction) => {
    await Promise.all(TABLES.map((table) => transaction.objectStore(table).clear()));
    await writeDatabase(transaction, NOTHING, after, onProgress);
    return after;
  }).catch(orNoDatabase(file));
  // The date is the server's word, and not the player's data.
  const { today } = localRecords(store);
  store.disk.clear();
  const records = { ...after.records, ...(today && { today }) };
  const outcome = writeLocal(store, records, changedEntries(filed.history, after.history));
  const isOldHistoryGone = await eraseOldHistory().then(
    () => true,
    () => false,
  );
  await showEverywhere(games);
  return { isWhole: outcome.isWhole && isOldHistoryGone };
};

export async function eraseEverything(games: Games): Promise<{ isWhole: boolean }> {
  const { disk } = games.store;
  const outcome = await replaceWith(games, NOTHING);
  for (const name of disk.names(ASIDE_PREFIX)) disk.storage().removeItem(name);
  if (outcome.isWhole) disk.trouble.value = null;
  return outcome;
}
