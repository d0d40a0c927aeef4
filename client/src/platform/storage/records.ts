// Records that may grow too many for localStorage. Each function fails if the database is blocked.
import { signal } from "@preact/signals";
import { batchesOf, tellOtherTabs, transact } from "./database";
import { dataOf, type Kind, NewerRecord, textOf, versionOf } from "./kinds";

/** Goes up whenever any tab changes one of these records. */
export const recordChanges = signal(0);

export function readRecord<Data>(kind: Kind<Data>, key: string): Promise<Data | null> {
  return transact("readonly", async (transaction) =>
    dataOf(kind, await transaction.objectStore("records").get(key)),
  );
}

/** Every readable record of a kind, with its key. */
export function readRecords<Data>(kind: Kind<Data>): Promise<[string, Data][]> {
  return transact("readonly", async (transaction) => {
    const found: [string, Data][] = [];
    for await (const batch of batchesOf(transaction, "records")) {
      for (const [key, text] of batch) {
        const data = kind.keys.test(key) ? dataOf(kind, text) : null;
        if (data !== null) found.push([key, data]);
      }
    }
    return found;
  });
}

function isNewer(kind: Kind, text: string | undefined): boolean {
  const version = /^\{"version":(\d+)/.exec(text ?? "")?.[1];
  return Number(version) > versionOf(kind);
}

/** No other tab can come between the reading and the writing. Returns what is now stored. */
export async function changeRecord<Data>(
  kind: Kind<Data>,
  key: string,
  change: (old: Data | null) => Data,
): Promise<Data> {
  const [data, isChanged] = await transact("readwrite", async (transaction) => {
    const table = transaction.objectStore("records");
    const before = await table.get(key);
    if (isNewer(kind, before)) throw new NewerRecord();
    const data = change(dataOf(kind, before));
    const after = textOf(kind, data);
    if (after !== before) await table.put(after, key);
    return [data, after !== before] as const;
  });
  if (isChanged) {
    recordChanges.value++;
    tellOtherTabs("records");
  }
  return data;
}
