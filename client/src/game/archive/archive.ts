// The history: every game that has ended or was given up, with the records of the newest and best.
import { signal } from "@preact/signals";
import { type Table, transact } from "../../platform/storage/database";
import { askToPersist, isTimeToAsk } from "../../platform/storage/safekeeping";
import type { Store } from "../../platform/storage/store";
import { type FinishedGame, type Game, isOver } from "../game";
import { SAVED_GAME, WAITING_GAME } from "../stored";
import { allBests } from "./bests";
import { noteSeenBoards } from "./seen";
import { oldestFirst, type Study, type Summary } from "./summary";
import { FILED_GAME, type PageCache, readFiledGame, recordKeysOf, SummaryPages } from "./table";
import { gamesEverPlayed } from "./totals";
import {
  belongsInHistory,
  isCovered,
  shrinkWaiting,
  summariesSlot,
  unfiledIn,
  waitingSlot,
} from "./waiting";

export const GAMES_KEPT = 5000;
/** So that even the longest games fit in a backup. */
const CLICKS_KEPT = 1000 * GAMES_KEPT;
/** A game that ended longer ago is being filed late, and the player may be in another. */
const JUST_ENDED_MS = 3000;
const GAMES_WORTH_KEEPING = 5;

export interface History {
  /** Oldest first. */
  summaries: Summary[];
  /** With "blocked", only the games in localStorage are known. */
  trouble: "blocked" | "unreadable" | null;
}

/** Those that must give up their moves. `share` is the part of all games that may keep them. */
export function beyondLimits(summaries: Summary[], share = 1): Summary[] {
  const most = Math.min(GAMES_KEPT, share * summaries.length);
  const withMoves = summaries.filter(({ hasMoves }) => hasMoves).sort(oldestFirst);
  let clicks = 0;
  const old = withMoves.reverse().filter((summary, newer) => {
    clicks += summary.clicks;
    return newer + 1 > most || clicks > CLICKS_KEPT;
  });
  const bests = old.length ? allBests(summaries) : new Set();
  return old.filter((summary) => !bests.has(summary));
}

/** A date has one round. If two devices each played it, the one finished later was practice. */
function withOneRoundADay(summaries: Summary[]): Summary[] {
  const rounds = new Map<string | null, Summary>();
  for (const summary of summaries.filter(({ level }) => level === "daily")) {
    if (!isCovered(rounds.get(summary.date), summary.status !== "abandoned")) {
      rounds.set(summary.date, summary);
    }
  }
  const isSecond = (it: Summary) => it.level === "daily" && rounds.get(it.date) !== it;
  return summaries.map((it) => (isSecond(it) ? { ...it, level: "link", standing: "seen" } : it));
}

/** The history that comes of these filed summaries and of what `store` holds. */
export function historyOf(store: Store, filed: Summary[]): Summary[] {
  const all = new Map(filed.map((summary) => [summary.id, summary]));
  for (const { summary } of unfiledIn(store, (id) => all.get(id))) all.set(summary.id, summary);
  return withOneRoundADay([...all.values()].sort(oldestFirst));
}

export class Archive {
  /** Null until it has been read. */
  readonly history = signal<History | null>(null);

  private pages: SummaryPages | null = null;
  private readonly cache: PageCache = new Map();

  constructor(private readonly store: Store) {}

  /** Those in the database, as it was last read. */
  get filed(): Summary[] {
    return this.pages?.all() ?? [];
  }

  readPages(table: Table): Promise<SummaryPages> {
    return SummaryPages.read(table, this.cache);
  }

  async read(): Promise<History> {
    this.pages = await transact("readonly", (table) => this.readPages(table)).catch(() => null);
    const trouble = this.pages ? (this.pages.isWhole ? null : "unreadable") : "blocked";
    this.history.value = { summaries: historyOf(this.store, this.filed), trouble };
    return this.history.value;
  }

  /** Null if its moves are no longer kept. */
  async readGame(summary: Summary): Promise<FinishedGame | null> {
    const filed = await transact("readonly", (table) => readFiledGame(table, summary)).catch(
      () => null,
    );
    const unfiled = () => unfiledIn(this.store, () => undefined);
    const game = filed ?? unfiled().find((each) => each.summary.id === summary.id)?.game;
    return game && isOver(game) ? game : null;
  }

  /** For a game that is leaving its place. Tells whether it now waits to be filed. */
  take({ replaced, ...game }: Game): boolean {
    if (!belongsInHistory(game) || isCovered(this.pages?.get(game.id), isOver(game))) return false;
    waitingSlot(this.store, game.id).write(game);
    return true;
  }

  /** Files what has ended. It never fails, and any tab may call it at any time. */
  async update(): Promise<void> {
    const { store } = this;
    this.protectIfWorthIt(await this.read());
    await noteSeenBoards(store, this.filed, (summary) => this.readGame(summary));
    const isWaiting = store.all(WAITING_GAME).length > 0 || summariesSlot(store).read();
    if (!isWaiting && !unfiledIn(store, (id) => this.pages?.get(id)).length) return;
    try {
      await this.file(1).catch((error: Error) => {
        if (error.name !== "QuotaExceededError") throw error;
        return this.file(0.5);
      });
    } catch {
      shrinkWaiting(store);
    }
    await this.read();
  }

  /** Keeps what a review found. It never fails. */
  async noteStudy(id: string, study: Study): Promise<void> {
    await this.update();
    await transact("readwrite", async (table) => {
      const pages = await this.readPages(table);
      const summary = pages.get(id);
      if (summary && !summary.study) pages.put({ ...summary, study });
      pages.save();
    }).catch(() => {});
  }

  private async file(share: number): Promise<void> {
    const { store } = this;
    const [waiting, summaries] = await transact("readwrite", async (table) => {
      const pages = await this.readPages(table);
      // Read only now: until this tab's turn came, a restore may have replaced them.
      for (const { summary, game } of unfiledIn(store, (id) => pages.get(id))) {
        pages.put(summary);
        if (game && summary.hasMoves) table.put(FILED_GAME, recordKeysOf(game.id)[0], game);
      }
      for (const summary of beyondLimits(pages.all(), share)) {
        pages.put({ ...summary, hasMoves: false });
        pages.dropRecord(summary.id);
      }
      pages.save();
      return [store.all(WAITING_GAME), summariesSlot(store).read()] as const;
    });
    for (const [slot, game] of waiting) if (slot.read() === game) slot.write(null);
    if (summariesSlot(store).read() === summaries) summariesSlot(store).write(null);
  }

  /** Between games, because Firefox puts the question to the player. */
  private protectIfWorthIt({ summaries }: History): void {
    const { store } = this;
    const hasJustEnded = (game: Game) => isOver(game) && Date.now() - game.savedAt < JUST_ENDED_MS;
    if (!isTimeToAsk(store) || !store.all(SAVED_GAME).some(([, it]) => hasJustEnded(it))) return;
    if (gamesEverPlayed(store, summaries) >= GAMES_WORTH_KEEPING) void askToPersist(store);
  }
}
