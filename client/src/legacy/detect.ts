// Whether this browser holds data of releases 1 to 1.2. The conversions
// are fetched when there is something to convert.
import { type IDBPDatabase, openDB } from "idb";
import { BASE } from "../platform/site";
import { inTime } from "../platform/storage/database";
import { type Disk, PREFIX } from "../platform/storage/disk";

export const OLD_TABLE = "history";

export const OLD_GAME_KEY = /^(round|classic|link|game|finished):/;

/** The last old version of each kind of record that has changed since. */
const LAST_OLD_VERSIONS: [RegExp, number][] = [
  [OLD_GAME_KEY, 3],
  [/^settings$/, 2],
  [/^record:(beginner|intermediate|expert)$/, 2],
  [/^summaries$/, 1],
];

export const isOldRecord = (key: string, version: unknown) =>
  LAST_OLD_VERSIONS.some(([keys, last]) => keys.test(key) && Number(version) <= last);

/** Each old record in localStorage, as its key and its text. */
export function oldTextsOn(disk: Disk): [string, string][] {
  return disk.names(PREFIX).flatMap((name): [string, string][] => {
    const key = name.slice(PREFIX.length);
    const text = disk.storage().getItem(name) ?? "";
    const version = /^\{"version": ?(\d+)/.exec(text)?.[1];
    // On a full disk it may have been converted in this tab's memory only.
    const isInMemory = disk.inMemory.has(key) && !disk.protectedKeys.has(key);
    return isOldRecord(key, version) && !isInMemory ? [[key, text]] : [];
  });
}

/** Null if there is none, or none can be opened in this browser. */
async function openOldDatabase(): Promise<IDBPDatabase | null> {
  try {
    return await openDB(`fairmines${BASE}`, undefined, {
      // Opening would create it.
      upgrade(_database, _from, _to, creation) {
        creation.done.catch(() => {});
        creation.abort();
      },
    });
  } catch {
    return null;
  }
}

/**
 * The old database is emptied and never deleted: a tab of release 1.2 may hold it open, and finish
 * a game there. Gives null if there is no such database.
 */
export async function withOldDatabase<Answer>(
  work: (database: IDBPDatabase) => Promise<Answer>,
): Promise<Answer | null> {
  const database = await inTime(openOldDatabase());
  try {
    return database && (await work(database));
  } finally {
    database?.close();
  }
}

export const hasOldHistory = () =>
  withOldDatabase((database) => inTime(database.count(OLD_TABLE))).then(Boolean, () => false);
