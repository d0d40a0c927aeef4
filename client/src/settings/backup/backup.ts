// Everything that a player has, as one file. The file is a stored format.

import {
  announceChange,
  dataOf,
  NoDatabase,
  type Table,
  transact,
} from "../../platform/storage/database";
import { type Disk, PREFIX } from "../../platform/storage/disk";
import {
  type Envelope,
  KINDS,
  type Kind,
  pack,
  Unreadable,
  unpack,
} from "../../platform/storage/kinds";
import type { Store } from "../../platform/storage/store";
import { t } from "../../platform/words/words";
import { HISTORY_KINDS, REGISTRY } from "./registry";

/** A full history of the longest games takes about 90 MB, and each older result 250 bytes. */
export const MAX_BACKUP_BYTES = 150_000_000;
const FORMAT = "fairmines-backup";
const VERSION = 2;
const LONGEST_PLACE = 80;

const ALL_KINDS: Kind[] = Object.values(REGISTRY);
const ALL_HISTORY_KINDS: Kind[] = Object.values(HISTORY_KINDS);

/** By key, each in today's shape. */
export type Records = Record<string, Envelope>;

export interface Backup {
  /** From localStorage. */
  records: Records;
  /** From IndexedDB. */
  history: Records;
}

/** Its message tells the player what is wrong with the file. */
export class BadBackup extends Error {}

export function storedRecords(store: Store): Records {
  return Object.fromEntries(
    ALL_KINDS.flatMap((kind) => store.all(kind).map(([{ key }, data]) => [key, pack(kind, data)])),
  );
}

const kindOf = (kinds: Kind[], key: string) => kinds.find(({ keys }) => keys.test(key));

/** `isWhole` is false if some or all of the history could not be read. */
export async function backupFile(store: Store): Promise<{ file: Blob; isWhole: boolean }> {
  // Both in one turn, so that no other tab moves a game from one to the other in between.
  const read = async (table: Table) => [await table.texts(""), storedRecords(store)] as const;
  const [texts, records] = await transact("readonly", read).catch(
    () => [null, storedRecords(store)] as const,
  );
  const readable = (texts ?? []).flatMap(([key, text]) => {
    const kind = kindOf(ALL_HISTORY_KINDS, key);
    const data = kind && dataOf(kind, text);
    return kind && data ? [[key, pack(kind, data)]] : [];
  });
  const history = Object.fromEntries(readable);
  const text = JSON.stringify({ format: FORMAT, version: VERSION, records, history });
  const file = new Blob([text], { type: "application/json" });
  return { file, isWhole: readable.length === texts?.length };
}

/** Whether a file starts as a backup does, whole or not. */
export const looksLikeBackup = async (file: Blob) =>
  (await file.slice(0, 200).text()).includes(FORMAT);

const isTable = (value: unknown): value is Records =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Checks the whole file and changes nothing. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new BadBackup(t("backup-too-large", { megabytes: MAX_BACKUP_BYTES / 1e6 }));
  }
  let backup: Partial<Record<"format" | "version" | keyof Backup, unknown>> | null;
  try {
    backup = JSON.parse(await file.text());
  } catch {
    throw new BadBackup(t((await looksLikeBackup(file)) ? "backup-cut-short" : "backup-not-one"));
  }
  const { format, version, records, history } = backup ?? {};
  if (format !== FORMAT) throw new BadBackup(t("backup-not-one"));
  if (typeof version === "number" && version > VERSION) throw new BadBackup(t("backup-newer"));
  if (version !== 1 && version !== VERSION) throw damageAt("version");
  if (!isTable(records)) throw damageAt("records");
  if (version === 1) {
    // It has no history, and all its records have the file's version.
    const wrapped = Object.entries(records).map(([key, data]) => [key, { version, data }]);
    return { records: allChecked(ALL_KINDS, Object.fromEntries(wrapped)), history: {} };
  }
  if (!isTable(history)) throw damageAt("history");
  return {
    records: allChecked(ALL_KINDS, records),
    history: allChecked(ALL_HISTORY_KINDS, history),
  };
}

const damageAt = (place: string) => new BadBackup(t("backup-bad-record", { place }));

const allChecked = (kinds: Kind[], records: Records): Records =>
  Object.fromEntries(Object.entries(records).map(([key, its]) => [key, checked(kinds, key, its)]));

function checked(kinds: Kind[], key: string, envelope: Envelope): Envelope {
  const kind = kindOf(kinds, key);
  const name = key.slice(0, LONGEST_PLACE);
  if (!kind) throw new BadBackup(t("backup-unknown-record", { place: name }));
  try {
    return pack(kind, unpack(kind, envelope));
  } catch (error) {
    const path = error instanceof Unreadable ? error.message.slice(0, LONGEST_PLACE) : "";
    if (path === "newer") throw new BadBackup(t("backup-newer"));
    throw damageAt([name, path].filter(Boolean).join(", "));
  }
}

/** The browser's own names, each with its text. */
type Texts = [string, string][];

const heldBy = (disk: Disk): Texts =>
  disk.names(PREFIX).map((name) => [name, disk.storage().getItem(name) ?? ""]);

function hold(disk: Disk, texts: Texts): void {
  const storage = disk.storage();
  for (const name of disk.names(PREFIX)) storage.removeItem(name);
  for (const [name, text] of texts) storage.setItem(name, text);
}

/** Makes localStorage hold exactly these records. If that fails, it throws and nothing has changed. */
export function restore(store: Store, records: Records): void {
  const { disk } = store;
  const before = heldBy(disk);
  const texts: Texts = Object.entries(records).map(([key, its]) => [
    PREFIX + key,
    JSON.stringify(its),
  ]);
  try {
    hold(disk, texts);
  } catch (error) {
    hold(disk, before);
    throw error;
  }
  disk.inMemory.clear();
  disk.protectedKeys.clear();
  store.refresh();
}

/**
 * Replaces both stores or neither. localStorage is written as the last step of the database's
 * transaction: its failure calls that off, and no other tab can file a game in between.
 */
export async function restoreAll(store: Store, { records, history }: Backup): Promise<void> {
  let before: Texts | undefined;
  try {
    await transact("readwrite", async (table) => {
      table.clear();
      for (const [key, envelope] of Object.entries(history)) table.putEnvelope(key, envelope);
      await table.caughtUp();
      before = heldBy(store.disk);
      restore(store, records);
    });
  } catch (error) {
    if (error instanceof NoDatabase && !Object.keys(history).length) {
      restore(store, records);
      return announceChange();
    }
    if (before) hold(store.disk, before);
    store.refresh();
    throw error;
  }
}

function dataIn<Data>(records: Records, { keys }: Kind<Data>): Data[] {
  return Object.entries(records).flatMap(([key, { data }]) =>
    keys.test(key) ? [data as Data] : [],
  );
}

export function contentsOf({ records, history }: Backup) {
  const inPlace = dataIn(records, KINDS.game);
  const finished = [
    ...dataIn(history, HISTORY_KINDS.results).flat(),
    ...dataIn(records, KINDS.finished),
    ...inPlace.filter(({ result, practice }) => result && !practice),
  ];
  return {
    dailies: Object.keys(dataIn(records, KINDS.dailyResults)[0] ?? {}).length,
    classics: dataIn(records, KINDS.levelRecord).reduce((sum, { played }) => sum + played, 0),
    history: new Set(finished.map(({ id }) => id)).size,
    saved: inPlace.length,
  };
}
