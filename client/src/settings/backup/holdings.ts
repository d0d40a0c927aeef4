// All that a device has, in the shape that a backup has too.
import type { HistoryEntry } from "../../game/archive/entry";
import { readSummaries } from "../../game/archive/tables";
import { GAME_RECORD, type StoredGame } from "../../game/stored";
import { batchesOf, type Transaction } from "../../platform/storage/database";
import { dataOf, type Kind, pack, type Records } from "../../platform/storage/kinds";
import type { Store } from "../../platform/storage/store";
import { DATABASE_KINDS, LOCAL_KINDS } from "./registry";

export interface Holdings {
  /** From localStorage, and from the database's `records`. */
  records: Records;
  /** The games in the database. Those in the outbox are among the `records`. */
  history: HistoryEntry[];
}

/** Told which share of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export const NOTHING: Holdings = { records: {}, history: [] };

export const kindAmong = (kinds: Kind[], key: string) => kinds.find(({ keys }) => keys.test(key));

export function localRecords(store: Store): Records {
  return Object.fromEntries(
    LOCAL_KINDS.flatMap((kind) =>
      store.all(kind).map(([{ key }, data]) => [key, pack(kind, data)]),
    ),
  );
}

/** What can be read of the database. `isWhole` is false if that is not all of it. */
export async function readDatabase(
  transaction: Transaction,
  onProgress: OnProgress = () => {},
): Promise<Holdings & { isWhole: boolean }> {
  let { summaries, isWhole } = await readSummaries(transaction);

  const gameCount = await transaction.objectStore("games").count();
  const games = new Map<string, StoredGame>();
  for await (const batch of batchesOf(transaction, "games")) {
    for (const [id, text] of batch) {
      const record = dataOf(GAME_RECORD, text);
      if (record?.id === id) games.set(id, record);
      else isWhole = false;
    }
    onProgress(games.size / (gameCount || 1));
  }

  const records: Records = {};
  for await (const batch of batchesOf(transaction, "records")) {
    for (const [key, text] of batch) {
      const kind = kindAmong(DATABASE_KINDS, key);
      const data = kind ? dataOf(kind, text) : null;
      if (kind && data !== null) records[key] = pack(kind, data);
      else isWhole = false;
    }
  }

  const history = summaries.map((summary) => ({ summary, record: games.get(summary.id) }));
  return { records, history, isWhole };
}

export const withLocalRecords = ({ records, history }: Holdings, store: Store): Holdings => ({
  records: { ...records, ...localRecords(store) },
  history,
});
