// Everything that a player has, as one file. The file is a stored format.
import { entrySchema, type HistoryEntry } from "../../game/archive/entry";
import { fromOldBackup } from "../../legacy/backup";
import { historyLeftBehind } from "../../legacy/upgrade";
import { transact } from "../../platform/storage/database";
import {
  checked,
  DamagedRecord,
  NewerRecord,
  type Records,
  readingRecord,
  unpack,
} from "../../platform/storage/kinds";
import type { Store } from "../../platform/storage/store";
import { t } from "../../platform/words/words";
import {
  type Holdings,
  kindAmong,
  NOTHING,
  type OnProgress,
  readDatabase,
  withLocalRecords,
} from "./holdings";
import { ALL_KINDS } from "./registry";

/** A full history of the longest games takes about 90 MB, and each older summary 400 bytes. */
export const MAX_BACKUP_BYTES = 150_000_000;
const FORMAT = "fairmines-backup";
const VERSION = 4;
const LONGEST_NAME = 80;
/** How long checking may keep the page from drawing. */
const SLICE_MS = 50;

/** Its message tells the player what is wrong with the file. */
export class BadBackup extends Error {}

/** `isWhole` is false if some or all of the database could not be read. */
export function readHoldings(store: Store, onProgress?: OnProgress) {
  // Both in one turn, so that no other tab moves a game from one to the other in between.
  return transact("readonly", async (transaction) => {
    const { isWhole, ...filed } = await readDatabase(transaction, onProgress);
    return { ...withLocalRecords(filed, store), isWhole };
  }).catch(() => ({ ...withLocalRecords(NOTHING, store), isWhole: false }));
}

export async function backupFile(store: Store): Promise<{ file: Blob; isWhole: boolean }> {
  const leftBehind = await historyLeftBehind().catch(() => null);
  const { records, history: filed, isWhole } = await readHoldings(store);
  const history = [...filed, ...(leftBehind ?? [])];
  const text = JSON.stringify({ format: FORMAT, version: VERSION, records, history });
  const file = new Blob([text], { type: "application/json" });
  return { file, isWhole: isWhole && leftBehind !== null };
}

/** Whether a file starts as a backup does, whole or not. */
export const looksLikeBackup = async (file: Blob) =>
  (await file.slice(0, 200).text()).includes(FORMAT);

const isTable = (value: unknown): value is Records =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Checks the whole file and changes nothing. */
export async function readBackup(file: Blob, onProgress: OnProgress = () => {}): Promise<Holdings> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new BadBackup(t("backup-too-large", { megabytes: MAX_BACKUP_BYTES / 1e6 }));
  }
  const text = await file.text();
  let backup: Contents | null;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new BadBackup(t((await looksLikeBackup(file)) ? "backup-cut-short" : "backup-not-one"));
  }
  if (backup?.format !== FORMAT) throw new BadBackup(t("backup-not-one"));
  try {
    const { records, entries } = partsOf(backup);
    checkRecords(records);
    return { records, history: await readEach(entries, onProgress) };
  } catch (error) {
    throw inWords(error);
  }
}

type Contents = Partial<Record<"format" | "version" | keyof Holdings, unknown>>;

/** Each of `entries` checks one game of the history, and returns it. */
function partsOf({ version, records, history }: Contents) {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new DamagedRecord(["version"]);
  }
  if (version > VERSION) throw new NewerRecord();
  if (!isTable(records)) throw new DamagedRecord(["records"]);
  if (version < VERSION) return fromOldBackup(version, records, history);
  if (!Array.isArray(history)) throw new DamagedRecord(["history"]);
  const entries = history.map(
    (entry, at) => () => readingRecord(`history.${at}`, () => checked(entrySchema, entry)),
  );
  return { records, entries };
}

function checkRecords(records: Records): void {
  for (const [key, envelope] of Object.entries(records)) {
    const kind = kindAmong(ALL_KINDS, key);
    if (!kind) {
      throw new BadBackup(t("backup-unknown-record", { place: key.slice(0, LONGEST_NAME) }));
    }
    readingRecord(key, () => unpack(kind, envelope));
  }
}

async function readEach(entries: (() => HistoryEntry)[], onProgress: OnProgress) {
  const history: HistoryEntry[] = [];
  let drawnAt = performance.now();
  for (const read of entries) {
    history.push(read());
    if (performance.now() - drawnAt < SLICE_MS) continue;
    onProgress(history.length / entries.length);
    await new Promise((resolve) => setTimeout(resolve));
    drawnAt = performance.now();
  }
  return history;
}

function inWords(error: unknown): unknown {
  if (error instanceof NewerRecord) return new BadBackup(t("backup-newer"));
  if (!(error instanceof DamagedRecord)) return error;
  const place = error.place.map((name) => name.slice(0, LONGEST_NAME)).join(", ");
  if (!error.impossibility) return new BadBackup(t("backup-bad-record", { place }));
  return new BadBackup(t(`backup-impossible-${error.impossibility}`, { place }));
}
