// The history: every game that has ended or was given up. A game goes into the outbox at once, and
// from there into the database. The history is the two together. The board of a level or a date also
// keeps a copy of its last game, only to show the result.
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { isDiskFull, tellOtherTabs, transact } from "../../platform/storage/database";
import type { Store } from "../../platform/storage/store";
import { type FinishedGame, type Game, hasNote, isOver, isStarted, withNote } from "../game";
import { decodeGame } from "../stored";
import { entryOf, isAlreadyIn, OUTBOX } from "./entry";
import { withOneFirstTry } from "./firstTries";
import { beyondLimits, oldestRecords, shrinkOutbox } from "./limits";
import { type Study, studySchema } from "./study";
import { isWonOrLost, listed, oldestFirst, type StoredSummary, type Summary } from "./summary";
import {
  deleteGameRecord,
  fileEntry,
  putSummary,
  readGameRecord,
  readSummaries,
  readSummary,
} from "./tables";

export interface History {
  /** The player's own games, oldest first. */
  summaries: Summary[];
  /** With "blocked", only the games in the outbox are known. */
  trouble: "blocked" | "unreadable" | null;
}

/** The database as it was last read. */
interface Filed {
  summaries: Map<string, Summary>;
  recordIds: Set<string>;
  trouble: History["trouble"];
}

/**
 * Set from when old moves were dropped until a game fits again. Chromium frees deleted space only
 * some time later, and dropping more in the meantime would lose moves for nothing.
 */
const ROOM_MADE = { keys: /^room-made$/, schema: v.literal(true) };

/** A game that the server refused is not the player's loss. */
export const belongsInHistory = (game: Game) => isStarted(game) && !hasNote(game, "refused");

/** A recording is kept so that its address lasts, but it is in no list or figure. */
export const ownGamesOf = <Each extends StoredSummary>(summaries: Each[]) =>
  withOneFirstTry(summaries.filter(({ origin }) => origin !== "recording").sort(oldestFirst));

export class Archive {
  private readonly filed = signal<Filed | null>(null);
  private readonly outbox = signal<Summary[]>([]);
  private firstReading?: Promise<History>;
  private filing = Promise.resolve();

  /** By id, with recordings. Null until the database has been read. */
  readonly all = computed(() => {
    if (!this.filed.value) return null;
    const all = new Map(this.filed.value.summaries);
    for (const summary of this.outbox.value) {
      const filed = all.get(summary.id);
      const stands = filed && (isWonOrLost(filed) || isAlreadyIn(filed, summary));
      if (!stands) all.set(summary.id, summary);
    }
    return all;
  });

  /** Null until the database has been read. */
  readonly history = computed((): History | null => {
    const [all, filed] = [this.all.value, this.filed.value];
    return all && filed && { summaries: ownGamesOf([...all.values()]), trouble: filed.trouble };
  });

  constructor(private readonly store: Store) {}

  /** The history, which is read only if it has not been yet. */
  async ready(): Promise<History> {
    this.firstReading ??= this.read();
    await this.firstReading;
    return this.history.peek() as History;
  }

  /** Reads the whole database again. It never fails. */
  async read(): Promise<History> {
    const filed = await transact("readonly", async (transaction): Promise<Filed> => {
      const recordIds = new Set(await transaction.objectStore("games").getAllKeys());
      const { summaries, isWhole } = await readSummaries(transaction);
      const byId = new Map(summaries.map((it) => [it.id, listed(it, recordIds.has(it.id))]));
      return { summaries: byId, recordIds, trouble: isWhole ? null : "unreadable" };
    }).catch((): Filed => ({ summaries: new Map(), recordIds: new Set(), trouble: "blocked" }));
    this.show(filed, () => true);
    const history = this.history.peek() as History;
    this.firstReading ??= Promise.resolve(history);
    return history;
  }

  /** Reads only these games again, and the outbox. It never fails. */
  async reread(ids: string[]): Promise<void> {
    // At once, so that a game which another tab has just ended is never missing for a moment.
    this.readOutbox();
    await this.ready();
    const found = await transact("readonly", (transaction) =>
      Promise.all(
        ids.map(async (id) => {
          const hasRecord = (await transaction.objectStore("games").getKey(id)) !== undefined;
          return { id, hasRecord, summary: await readSummary(transaction, id) };
        }),
      ),
    ).catch(() => null);
    const before = this.filed.peek() as Filed;
    if (!found) return this.readOutbox();
    if (before.trouble === "blocked") return void (await this.read());
    const [summaries, recordIds] = [new Map(before.summaries), new Set(before.recordIds)];
    for (const { id, hasRecord, summary } of found) {
      if (summary) summaries.set(id, listed(summary, hasRecord));
      else summaries.delete(id);
      if (hasRecord) recordIds.add(id);
      else recordIds.delete(id);
    }
    this.show({ summaries, recordIds, trouble: before.trouble }, (id) => ids.includes(id));
  }

  /** Null if it was given up, or its moves are no longer kept. */
  async readGame({ id, standing }: Summary): Promise<FinishedGame | null> {
    const waiting = this.outboxSlot(id).read()?.record;
    const filed = await transact("readonly", (it) => readGameRecord(it, id)).catch(() => null);
    const copies = [filed, waiting].flatMap((record) => (record ? [decodeGame(record)] : []));
    const game = copies.find(isOver);
    if (!game) return null;
    // The history can know that it was not the first try, where the game itself could not.
    const needsNote = standing === "seen" && !hasNote(game, "seen");
    return needsNote ? (withNote(game, "seen") as FinishedGame) : game;
  }

  /** Puts a game that has ended, or is given up, in the outbox. Tells whether it was news. */
  take(game: Game): boolean {
    if (!belongsInHistory(game)) return false;
    const entry = entryOf(game);
    const slot = this.outboxSlot(game.id);
    const known = slot.read()?.summary ?? this.filed.peek()?.summaries.get(game.id);
    if (known && isAlreadyIn(known, entry.summary)) return false;
    slot.write(entry);
    this.readOutbox();
    return true;
  }

  /** Moves the outbox into the database. It never fails, and any tab may call it at any time. */
  update(): Promise<void> {
    this.filing = this.filing.then(async () => {
      await this.ready();
      if (!this.store.all(OUTBOX).length) return;
      try {
        await this.fileOrMakeRoom();
        await this.dropRecords(beyondLimits);
      } catch (error) {
        if (isDiskFull(error)) this.store.disk.trouble.value = "full";
        shrinkOutbox(this.store);
        this.readOutbox();
      }
    });
    return this.filing;
  }

  /** Keeps what a review found. It never fails. */
  async noteStudy(id: string, study: Study): Promise<void> {
    // Its figures come from a server, and one bad figure would make the whole summary unreadable.
    if (!v.is(studySchema, study)) return;
    await this.update();
    const isNews = await transact("readwrite", async (transaction) => {
      const summary = await readSummary(transaction, id);
      if (!summary || summary.study?.costs || summary.origin === "recording") return false;
      await putSummary(transaction, { ...summary, study });
      return true;
    }).catch(() => false);
    if (isNews) await this.changed([id]);
  }

  private async fileOrMakeRoom(): Promise<void> {
    const roomMade = this.store.slot(ROOM_MADE, "room-made");
    try {
      await this.fileOutbox();
    } catch (error) {
      if (!isDiskFull(error) || roomMade.read()) throw error;
      await this.dropRecords(oldestRecords);
      roomMade.write(true);
      await this.fileOutbox();
    }
    if (roomMade.read()) roomMade.write(null);
    const { trouble } = this.store.disk;
    if (trouble.peek() === "full") trouble.value = null;
  }

  private async fileOutbox(): Promise<void> {
    const ids: string[] = [];
    const waiting = await transact("readwrite", async (transaction) => {
      // Read only now: until this tab's turn came, another may have filed or erased them.
      const waiting = this.store.all(OUTBOX);
      for (const [, entry] of waiting) ids.push(await fileEntry(transaction, entry));
      return waiting;
    });
    for (const [slot, entry] of waiting) if (slot.read() === entry) slot.write(null);
    await this.changed(ids);
  }

  /** In a transaction that only deletes, which a full disk allows. */
  private async dropRecords(choose: typeof beyondLimits): Promise<void> {
    const { summaries, recordIds } = this.filed.peek() as Filed;
    const ids = choose([...summaries.values()], (id) => recordIds.has(id));
    if (!ids.length) return;
    await transact("readwrite", (transaction) =>
      Promise.all(ids.map((id) => deleteGameRecord(transaction, id))),
    );
    await this.changed(ids);
  }

  private changed(ids: string[]): Promise<void> {
    tellOtherTabs(ids);
    return this.reread(ids);
  }

  private show(filed: Filed, wasLookedUp: (id: string) => boolean): void {
    batch(() => {
      this.filed.value = filed;
      this.readOutbox(wasLookedUp);
    });
  }

  /** A game that has left the outbox stays listed until it was looked up in the database. */
  private readOutbox(wasLookedUp = (_id: string) => false): void {
    const entries = this.store.all(OUTBOX).map(([, entry]) => entry);
    const waiting = entries.map(({ summary, record }) => listed(summary, Boolean(record)));
    const waitingIds = new Set(waiting.map(({ id }) => id));
    const moving = this.outbox.peek().filter(({ id }) => !waitingIds.has(id) && !wasLookedUp(id));
    this.outbox.value = [...moving, ...waiting];
  }

  private outboxSlot(id: string) {
    return this.store.slot(OUTBOX, `outbox:${id}`);
  }
}
