// Converts what an earlier release left in this browser. Each step writes the new form before it
// removes the old one, and can be repeated. So an upgrade that stops goes on next time.
import type { IDBPDatabase } from "idb";
import type { HistoryEntry } from "../game/archive/entry";
import type { StoredSummary } from "../game/archive/summary";
import { fileEntry } from "../game/archive/tables";
import type { Games } from "../game/games";
import { inTime, isDiskFull, tellOtherTabs, transact } from "../platform/storage/database";
import type { Disk } from "../platform/storage/disk";
import type { Records } from "../platform/storage/kinds";
import { OLD_TABLE, oldTextsOn, withOldDatabase } from "./detect";
import { entryFrom, movesKeysOf, type OldSummary, summariesOnPage } from "./history";
import { countedTwice, isBaselineKey, recordsFrom } from "./records";

interface Page {
  key: string;
  text: string;
  /** Null if it is damaged. */
  summaries: OldSummary[] | null;
}

function orNull<Data>(read: () => Data): Data | null {
  try {
    return read();
  } catch {
    return null;
  }
}

async function pagesIn(database: IDBPDatabase): Promise<Page[]> {
  const range = IDBKeyRange.bound("results:", "results;");
  const { store } = database.transaction(OLD_TABLE);
  const [keys, texts] = await inTime(Promise.all([store.getAllKeys(range), store.getAll(range)]));
  return texts.map((text, at) => {
    const summaries = orNull(() => summariesOnPage(JSON.parse(text)));
    return { key: String(keys[at]), text, summaries };
  });
}

/** A game whose moves are damaged keeps its summary. */
function entriesOn(database: IDBPDatabase, page: Page): Promise<HistoryEntry[]> {
  const { store } = database.transaction(OLD_TABLE);
  const read = async (old: OldSummary) => {
    for (const key of movesKeysOf(old)) {
      const text = await store.get(key);
      const entry = text && orNull(() => entryFrom(old, key, JSON.parse(text)));
      if (entry) return entry;
    }
    return { summary: old.summary };
  };
  return inTime(Promise.all((page.summaries ?? []).map(read)));
}

async function removePage(database: IDBPDatabase, page: Page): Promise<void> {
  const { store, done } = database.transaction(OLD_TABLE, "readwrite");
  const remove = async () => {
    // A tab of release 1.2 may have added a game to it. Then it is moved again next time.
    if ((await store.get(page.key)) !== page.text) return;
    const keys = [page.key, ...(page.summaries ?? []).flatMap(movesKeysOf)];
    await Promise.all(keys.map((key) => store.delete(key)));
  };
  await inTime(Promise.all([remove(), done]));
}

/** One page at a time, so that the history never needs twice its room. */
async function moveHistory(database: IDBPDatabase, pages: Page[], disk: Disk): Promise<void> {
  for (const page of pages) {
    if (!page.summaries && !disk.shelve(page.key, page.text)) continue;
    const entries = await entriesOn(database, page);
    await transact("readwrite", (it) => Promise.all(entries.map((entry) => fileEntry(it, entry))));
    await removePage(database, page);
  }
}

function convertRecord(disk: Disk, key: string, text: string, counted: StoredSummary[]): void {
  const records = orNull(() => recordsFrom(key, JSON.parse(text), counted));
  disk.unprotect(key);
  if (!records) {
    disk.setAside(key, text);
    return;
  }
  for (const [newKey, envelope] of Object.entries(records)) {
    const isThereAlready = newKey !== key && disk.read(newKey) !== null;
    if (!isThereAlready) disk.write(newKey, JSON.stringify(envelope));
  }
  const isStored = Object.keys(records).every((newKey) => !disk.inMemory.has(newKey));
  if (isStored && !(key in records)) disk.write(key, null);
}

/** `filed` is null if the old history cannot be read now. Tells whether it is no longer needed. */
function convertRecords(disk: Disk, filed: OldSummary[] | null): boolean {
  const texts = oldTextsOn(disk);
  const envelopes: Records = {};
  for (const [key, text] of texts) envelopes[key] = orNull(() => JSON.parse(text));
  const counted = countedTwice(envelopes, filed ?? []);
  // A baseline is the old totals less the old history, so it waits for that and goes before it.
  const baselines = texts.filter(([key]) => isBaselineKey(key));
  const others = texts.filter(([key]) => !isBaselineKey(key));
  for (const [key, text] of filed ? [...baselines, ...others] : others) {
    convertRecord(disk, key, text, counted);
  }
  return !disk.keys().some((key) => isBaselineKey(key) && disk.inMemory.has(key));
}

/** It never fails. */
export async function upgrade({ store, archive }: Games): Promise<void> {
  const { disk } = store;
  const pages = await withOldDatabase(pagesIn).then(
    (found) => found ?? [],
    () => null,
  );
  const filed = pages?.flatMap(({ summaries }) => summaries ?? []) ?? null;
  const areBaselinesStored = convertRecords(disk, filed);
  store.refresh();
  if (pages?.length && areBaselinesStored) {
    try {
      await withOldDatabase((database) => moveHistory(database, pages, disk));
    } catch (error) {
      if (isDiskFull(error)) disk.trouble.value = "full";
    }
    tellOtherTabs("everything");
  }
  await archive.read();
}

/** The games that a full disk has kept in the old database. A backup needs them too. */
export async function historyLeftBehind(): Promise<HistoryEntry[]> {
  const entries = await withOldDatabase(async (database) => {
    const found: HistoryEntry[] = [];
    for (const page of await pagesIn(database)) found.push(...(await entriesOn(database, page)));
    return found;
  });
  return entries ?? [];
}

export async function eraseOldHistory(): Promise<void> {
  await withOldDatabase((database) => inTime(database.clear(OLD_TABLE)));
}
