// Writes a checked backup to the browser: both stores change, or neither.
import { beyondLimits } from "../../game/archive/archive";
import type { Summary } from "../../game/archive/summary";
import { recordKeysOf, type SummaryPages } from "../../game/archive/table";
import type { Games } from "../../game/games";
import { announceChange, NoDatabase, type Table, transact } from "../../platform/storage/database";
import { type Disk, PREFIX } from "../../platform/storage/disk";
import type { Store } from "../../platform/storage/store";
import { BATCH, type Backup, type OnProgress, type Records, storedRecords } from "./file";
import { holdingsInFile, merged } from "./merge";

/** The browser's own names, each with its text. */
type Texts = [string, string][];

const heldBy = (disk: Disk): Texts =>
  disk.names(PREFIX).map((name) => [name, disk.storage().getItem(name) ?? ""]);

function hold(disk: Disk, texts: Texts): void {
  const storage = disk.storage();
  for (const name of disk.names(PREFIX)) storage.removeItem(name);
  for (const [name, text] of texts) storage.setItem(name, text);
}

const textsOf = (records: Records): Texts =>
  Object.entries(records).map(([key, envelope]) => [PREFIX + key, JSON.stringify(envelope)]);

/**
 * `work` changes the database, if there is one, and gives what localStorage is to hold. That is
 * written as the transaction's last step: its failure calls the rest off, and no other tab can file
 * a game in between.
 */
async function writeBoth(
  store: Store,
  { history }: Backup,
  work: (table: Table | null) => Promise<Texts>,
): Promise<void> {
  const { disk } = store;
  let before: Texts | undefined;
  const write = async (table: Table | null) => {
    const texts = await work(table);
    before = heldBy(disk);
    hold(disk, texts);
  };
  try {
    await transact("readwrite", write).catch(async (error) => {
      if (!(error instanceof NoDatabase) || Object.keys(history).length) throw error;
      await write(null);
      announceChange();
    });
    disk.inMemory.clear();
    disk.protectedKeys.clear();
  } catch (error) {
    if (before) hold(disk, before);
    throw error;
  } finally {
    store.refresh();
  }
}

async function putAll(table: Table, records: Records, onProgress: OnProgress): Promise<void> {
  const entries = Object.entries(records);
  for (const [at, [key, envelope]] of entries.entries()) {
    table.putEnvelope(key, envelope);
    if ((at + 1) % BATCH) continue;
    await table.caughtUp();
    onProgress(at / entries.length);
  }
  await table.caughtUp();
}

export function replaceWith({ store }: Games, backup: Backup, onProgress: OnProgress = () => {}) {
  return writeBoth(store, backup, async (table) => {
    table?.clear();
    if (table) await putAll(table, backup.history, onProgress);
    // The date is the server's word, and not the player's data.
    const { today } = storedRecords(store);
    return textsOf({ ...backup.records, ...(today && { today }) });
  });
}

/** Makes the pages hold `filed`, and returns the backup's records that must come with them. */
function refile(pages: SummaryPages, filed: Summary[], { history }: Backup): Records {
  const kept = new Set(filed.map(({ id }) => id));
  for (const { id } of pages.all()) if (!kept.has(id)) pages.remove(id);
  const withoutRoom = new Set(beyondLimits(filed));
  const records: Records = {};
  for (const summary of filed) {
    const own = pages.get(summary.id);
    const hasMoves = summary.hasMoves && !withoutRoom.has(summary);
    if (summary === own && hasMoves === own.hasMoves) continue;
    if (own?.hasMoves) pages.dropRecord(own.id);
    pages.put({ ...summary, hasMoves });
    for (const key of hasMoves ? recordKeysOf(summary.id) : []) {
      if (history[key]) records[key] = history[key];
    }
  }
  pages.save();
  return records;
}

/** What this release cannot read, such as a newer one's record, stays as it is. */
function textsAfter(store: Store, records: Records): Texts {
  const texts = new Map(heldBy(store.disk));
  const isOurs = (key: string) => !store.disk.protectedKeys.has(key);
  for (const key of Object.keys(storedRecords(store)).filter(isOurs)) texts.delete(PREFIX + key);
  return [...new Map([...textsOf(records), ...texts])];
}

export function mergeIn(
  { store, archive }: Games,
  backup: Backup,
  onProgress: OnProgress = () => {},
) {
  const file = holdingsInFile(backup);
  return writeBoth(store, backup, async (table) => {
    const pages = table && (await archive.readPages(table));
    const filedHere = pages?.all() ?? [];
    const merge = () => merged(storedRecords(store), filedHere, file);
    if (pages) await putAll(table, refile(pages, merge().filed, backup), onProgress);
    // Once more, since another tab may have played meanwhile.
    return textsAfter(store, storedRecords(merge().store));
  });
}
