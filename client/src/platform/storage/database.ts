// IndexedDB, where the history is. Each value is an envelope as JSON text, as in localStorage.
import { createStore, promisifyRequest } from "idb-keyval";
import { BASE } from "../site";
import { type Envelope, type Kind, pack, unpack } from "./kinds";

// Other copies of the game may share the origin.
const NAME = `fairmines${BASE}`;
/** A turn that has not come by then may never do so, as behind a tab that the browser froze. */
const PATIENCE_MS = 10_000;

const open = createStore(NAME, "history");

type Work<Answer> = (table: Table) => Promise<Answer>;

/** One transaction's view. Await nothing else while it is in use, or the browser ends it. */
export class Table {
  isChanged = false;

  constructor(private readonly objects: IDBObjectStore) {}

  async get<Data>(kind: Kind<Data>, key: string): Promise<Data | null> {
    return dataOf(kind, key, await promisifyRequest(this.objects.get(key)));
  }

  /** The stored texts whose keys start so, in the order of their keys. */
  async texts(start: string): Promise<[string, string][]> {
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    const [keys, texts] = await Promise.all([
      promisifyRequest(this.objects.getAllKeys(range)),
      promisifyRequest(this.objects.getAll(range)),
    ]);
    return keys.map((key, at) => [key as string, texts[at]]);
  }

  put<Data>(kind: Kind<Data>, key: string, data: Data): void {
    this.putEnvelope(key, pack(kind, data));
  }

  putEnvelope(key: string, envelope: Envelope): void {
    this.isChanged = true;
    this.objects.put(JSON.stringify(envelope), key);
  }

  delete(key: string): void {
    this.isChanged = true;
    this.objects.delete(key);
  }

  clear(): void {
    this.isChanged = true;
    this.objects.clear();
  }

  /** Waits until other tabs' earlier transactions, and all that was asked of this one, are done. */
  async caughtUp(): Promise<void> {
    await promisifyRequest(this.objects.get(""));
  }
}

/** Null for a record that is missing, damaged or from a newer release. */
export function dataOf<Data>(kind: Kind<Data>, key: string, text: string): Data | null {
  try {
    return unpack(kind, key, JSON.parse(text));
  } catch {
    return null;
  }
}

/** The browser refuses to open the database. */
export class NoDatabase extends Error {}

/** All of `work` is stored, or none. Tabs take turns, and all hear of a change. */
export function transact<Answer>(mode: IDBTransactionMode, work: Work<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let isLate = false;
    const giveUp = (error: Error) => {
      isLate = true;
      clearTimeout(timer);
      reject(error);
    };
    const timer = setTimeout(giveUp, PATIENCE_MS, new Error("No turn"));
    const begin = async (objects: IDBObjectStore) => {
      await new Table(objects).caughtUp();
      clearTimeout(timer);
      if (!isLate) resolve(carryOut(objects, work));
    };
    // Merely naming indexedDB can throw where it is blocked.
    Promise.resolve()
      .then(() =>
        open(mode, (objects) => {
          callOffOnLeaving(objects.transaction);
          begin(objects).catch(giveUp);
        }),
      )
      .catch(() => giveUp(new NoDatabase()));
  });
}

/** WebKit keeps the turn of a page that it has put aside for Back, and every other page waits. */
function callOffOnLeaving(transaction: IDBTransaction): void {
  const over = new AbortController();
  const callOff = () => {
    // It throws if the commit is already on its way.
    try {
      transaction.abort();
    } catch {}
  };
  addEventListener("pagehide", callOff, { signal: over.signal });
  for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => over.abort());
}

async function carryOut<Answer>(objects: IDBObjectStore, work: Work<Answer>): Promise<Answer> {
  const { transaction } = objects;
  const table = new Table(objects);
  const working = work(table)
    .then((answer) => {
      // Once asked for, the commit goes through even if the page closes.
      if (table.isChanged) transaction.commit();
      return answer;
    })
    .catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
  const [answer] = await Promise.all([working, ended(transaction)]);
  if (table.isChanged) announceChange();
  return answer;
}

const ended = (transaction: IDBTransaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("Called off"));
  });

export function announceChange(): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(null);
  channel.close();
}

/** Calls `listener` after each change by any tab, this one too. */
export function followDatabase(listener: () => void): void {
  new BroadcastChannel(NAME).onmessage = listener;
}
