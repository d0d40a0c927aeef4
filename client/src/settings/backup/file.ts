// Everything that a player has, as one file. The file is a stored format.
import { type Table, transact } from "../../platform/storage/database";
import {
  DamagedRecord,
  type Envelope,
  type Kind,
  NewerRecord,
  pack,
  upgrade,
} from "../../platform/storage/kinds";
import type { Store } from "../../platform/storage/store";
import { t } from "../../platform/words/words";
import { HISTORY_KINDS, LOCAL_KINDS } from "./registry";

/** A full history of the longest games takes about 90 MB, and each older summary 400 bytes. */
export const MAX_BACKUP_BYTES = 150_000_000;
const FORMAT = "fairmines-backup";
const VERSION = 3;
const LONGEST_PLACE = 80;
/** How many records are checked or written between two reports of progress. */
export const BATCH = 250;

/** By key, each at today's version. */
export type Records = Record<string, Envelope>;

export interface Backup {
  /** From localStorage. */
  records: Records;
  /** From IndexedDB. */
  history: Records;
}

/** Told which share of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Its message tells the player what is wrong with the file. */
export class BadBackup extends Error {}

export function storedRecords(store: Store): Records {
  return Object.fromEntries(
    LOCAL_KINDS.flatMap((kind) =>
      store.all(kind).map(([{ key }, data]) => [key, pack(kind, data)]),
    ),
  );
}

/** `isWhole` is false if some or all of the history could not be read. */
export async function backupFile(store: Store): Promise<{ file: Blob; isWhole: boolean }> {
  // Both in one turn, so that no other tab moves a game from one to the other in between.
  const read = async (table: Table) => [await table.texts(""), storedRecords(store)] as const;
  const [texts, records] = await transact("readonly", read).catch(
    () => [null, storedRecords(store)] as const,
  );
  const readable = (texts ?? []).flatMap(([key, text]) => {
    try {
      return [[key, checked(HISTORY_KINDS, key, JSON.parse(text))]];
    } catch {
      return [];
    }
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
export async function readBackup(file: Blob, onProgress: OnProgress = () => {}): Promise<Backup> {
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
  if (version !== 1 && version !== 2 && version !== VERSION) throw damageAt("version");
  if (!isTable(records)) throw damageAt("records");
  if (version === 1) {
    // It has no history, and all its records have the file's version.
    const wrapped = Object.entries(records).map(([key, data]) => [key, { version, data }]);
    return { records: await allChecked(LOCAL_KINDS, Object.fromEntries(wrapped)), history: {} };
  }
  if (!isTable(history)) throw damageAt("history");
  return {
    records: await allChecked(LOCAL_KINDS, records),
    history: await allChecked(HISTORY_KINDS, history, onProgress),
  };
}

const damageAt = (place: string) => new BadBackup(t("backup-bad-record", { place }));

async function allChecked(kinds: Kind[], records: Records, onProgress?: OnProgress) {
  const entries = Object.entries(records);
  const all: Records = {};
  for (const [at, [key, envelope]] of entries.entries()) {
    all[key] = checked(kinds, key, envelope);
    if (!onProgress || (at + 1) % BATCH) continue;
    onProgress(at / entries.length);
    // Lets the page draw.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return all;
}

function checked(kinds: Kind[], key: string, envelope: Envelope): Envelope {
  const kind = kinds.find(({ keys }) => keys.test(key));
  const name = key.slice(0, LONGEST_PLACE);
  if (!kind) throw new BadBackup(t("backup-unknown-record", { place: name }));
  try {
    return upgrade(kind, key, envelope);
  } catch (error) {
    if (error instanceof NewerRecord) throw new BadBackup(t("backup-newer"));
    const { path, impossibility } = error instanceof DamagedRecord ? error : new DamagedRecord();
    const place = [name, path.slice(0, LONGEST_PLACE)].filter(Boolean).join(", ");
    if (!impossibility) throw damageAt(place);
    throw new BadBackup(t(`backup-impossible-${impossibility}`, { place }));
  }
}
