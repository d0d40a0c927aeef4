// The history's table in IndexedDB, within one transaction: pages of summaries, and whole records.
import * as v from "valibot";
import { board, grid, layout } from "../../platform/api/shapes";
import { dataOf, type Table } from "../../platform/storage/database";
import { type Kind, possible } from "../../platform/storage/kinds";
import type { FinishedGame, Game, Origin } from "../game";
import { LOG_TEXT, parseLog } from "../log";
import { gameKind, isPossiblePosition, staysOnBoard } from "../stored";
import { SUMMARY_PAGE, type Summary } from "./summary";

const PAGE_SIZE = 250;
const PAGE = "results:";

export const FILED_GAME = gameKind(/^record:/);

const oldReplay = v.object({ board, grid, layout, moves: v.pipe(v.string(), v.regex(LOG_TEXT)) });
type OldReplay = v.InferOutput<typeof oldReplay>;

/** What release 1.1 kept of a game beside its summary. */
export const OLD_REPLAY: Kind<OldReplay> = {
  keys: /^replay:/,
  schema: v.pipe(
    oldReplay,
    possible<OldReplay>("grid", isPossiblePosition),
    possible<OldReplay>("cell", ({ moves, board }) => staysOnBoard(moves, board)),
  ),
};

function gameFrom({ id, at, level, standing }: Summary, { moves, ...position }: OldReplay): Game {
  const origin: Origin =
    level === "daily" || level === "link" ? { kind: level } : { kind: "classic", level };
  const log = parseLog(moves);
  const upgraded = { forgotten: 0, isInOldTotals: true, isUnranked: standing !== "counts" };
  return { id, origin, ...position, log, replies: [], answered: log.length, savedAt: at, upgraded };
}

/** Where a game's moves may be. */
export const recordKeysOf = (id: string) => [`record:${id}`, `replay:${id}`] as const;

export async function readFiledGame(table: Table, summary: Summary): Promise<FinishedGame | null> {
  const [key, oldKey] = recordKeysOf(summary.id);
  const game = await table.get(FILED_GAME, key);
  const old = game ? null : await table.get(OLD_REPLAY, oldKey);
  return (old ? gameFrom(summary, old) : game) as FinishedGame | null;
}

/** Each page as it was last seen, so that only one that has changed is checked again. */
export type PageCache = Map<string, { text: string; summaries: Summary[] | null }>;

/** All summaries. A page that cannot be read is left as it is. */
export class SummaryPages {
  isWhole = true;
  private readonly summaries = new Map<string, { page: number; summary: Summary }>();
  private readonly changed = new Set<number>();
  private last = { page: -1, room: 0 };

  private constructor(private readonly table: Table) {}

  static async read(table: Table, cache: PageCache): Promise<SummaryPages> {
    const pages = new SummaryPages(table);
    for (const [key, text] of await table.texts(PAGE)) {
      if (!SUMMARY_PAGE.keys.test(key)) continue;
      if (cache.get(key)?.text !== text) {
        cache.set(key, { text, summaries: dataOf(SUMMARY_PAGE, key, text) });
      }
      pages.load(Number(key.slice(PAGE.length)), cache.get(key)?.summaries ?? null);
    }
    return pages;
  }

  private load(page: number, summaries: Summary[] | null): void {
    if (!summaries) this.isWhole = false;
    if (page > this.last.page)
      this.last = { page, room: summaries ? PAGE_SIZE - summaries.length : 0 };
    for (const summary of summaries ?? []) {
      if (!this.summaries.has(summary.id)) this.summaries.set(summary.id, { page, summary });
    }
  }

  all(): Summary[] {
    return [...this.summaries.values()].map(({ summary }) => summary);
  }

  get(id: string): Summary | undefined {
    return this.summaries.get(id)?.summary;
  }

  /** Adds it, or replaces the one with its id. */
  put(summary: Summary): void {
    const page = this.summaries.get(summary.id)?.page ?? this.nextPlace();
    this.summaries.set(summary.id, { page, summary });
    this.changed.add(page);
  }

  remove(id: string): void {
    const page = this.summaries.get(id)?.page;
    if (page !== undefined) this.changed.add(page);
    this.summaries.delete(id);
    this.dropRecord(id);
  }

  dropRecord(id: string): void {
    for (const key of recordKeysOf(id)) this.table.delete(key);
  }

  save(): void {
    const pages = new Map([...this.changed].map((page) => [page, [] as Summary[]]));
    for (const { page, summary } of this.summaries.values()) pages.get(page)?.push(summary);
    for (const [page, summaries] of pages) this.table.put(SUMMARY_PAGE, PAGE + page, summaries);
  }

  private nextPlace(): number {
    if (this.last.room <= 0) this.last = { page: this.last.page + 1, room: PAGE_SIZE };
    this.last.room--;
    return this.last.page;
  }
}
