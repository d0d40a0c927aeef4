// IndexedDB, where the history is. Each value is an envelope as JSON text, as in localStorage.
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { BASE } from "../site";

// Other copies of the game may share the origin.
const NAME = `fairmines-history${BASE}`;
/** A turn that has not come by then may never do so, as behind a tab that the browser froze. */
const PATIENCE_MS = 10_000;
/** How many values are read at once. The page can draw between two batches. */
const BATCH = 1000;

/** `summaries` and `games` are keyed by a game's id. `records` holds any other kind of record. */
export const TABLES = ["summaries", "games", "records"] as const;
export type TableName = (typeof TABLES)[number];
type Tables = Record<TableName, { key: string; value: string }>;

export type Transaction<Mode extends IDBTransactionMode = "readonly" | "readwrite"> =
  IDBPTransaction<Tables, typeof TABLES, Mode>;

/** The browser refuses to open the database. */
export class NoDatabase extends Error {}

export const isDiskFull = (error: unknown) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

let connection: IDBPDatabase<Tables> | undefined;

function disconnect(): void {
  connection?.close();
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase<Tables>> {
  const opened = await openDB<Tables>(NAME, 1, {
    upgrade(database) {
      for (const table of TABLES) database.createObjectStore(table);
    },
    // A later release is waiting to change the database.
    blocking: disconnect,
    terminated: disconnect,
  });
  if (connection) opened.close();
  return connection ?? opened;
}

/** Fails if the browser takes so long that it may never answer. */
export async function inTime<Answer>(answer: Promise<Answer>): Promise<Answer> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, PATIENCE_MS, new Error("The database did not answer"));
  });
  try {
    return await Promise.race([answer, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves once other tabs' earlier transactions are done. */
async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
  let transaction: Transaction<Mode>;
  try {
    connection ??= await connect();
    transaction = connection.transaction(TABLES, mode);
  } catch (error) {
    disconnect();
    throw isDiskFull(error) ? error : new NoDatabase();
  }
  // WebKit keeps the turn of a page that it has put aside for Back, and every other page waits.
  const callOff = () => abort(transaction);
  const forget = () => removeEventListener("pagehide", callOff);
  addEventListener("pagehide", callOff);
  transaction.done.then(forget, forget);
  await transaction.objectStore("records").getKey("");
  return transaction;
}

function abort(transaction: { abort(): void }): void {
  // It throws if the transaction has ended, or its commit is on its way.
  try {
    transaction.abort();
  } catch {}
}

/**
 * All of `work` is stored, or none. It must await its own requests and nothing else, or the browser
 * ends the transaction early.
 */
export async function transact<Mode extends "readonly" | "readwrite", Answer>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Answer>,
): Promise<Answer> {
  const transaction = await inTime(begin(mode));
  try {
    const answer = await work(transaction);
    await transaction.done;
    return answer;
  } catch (error) {
    abort(transaction);
    throw transaction.error ?? error;
  }
}

/** Each key of a table with its text, in the order of the keys. */
export async function* batchesOf(transaction: Transaction, name: TableName) {
  const table = transaction.objectStore(name);
  let rest: IDBKeyRange | null = null;
  for (;;) {
    const [keys, texts]: [string[], string[]] = await Promise.all([
      table.getAllKeys(rest, BATCH),
      table.getAll(rest, BATCH),
    ]);
    yield keys.map((key, at) => [key, texts[at] as string] as const);
    if (keys.length < BATCH) return;
    rest = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

/** What a tab has changed: the games with these ids, the other records, or anything at all. */
export type DatabaseChange = string[] | "records" | "everything";

let channel: BroadcastChannel | undefined;

export function tellOtherTabs(change: DatabaseChange): void {
  channel?.postMessage(change);
}

export function followOtherTabs(listener: (change: DatabaseChange) => void): void {
  channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }) => listener(data);
}
