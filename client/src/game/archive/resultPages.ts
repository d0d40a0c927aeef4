import { dataOf, type Table } from "../../platform/storage/database";
import { HISTORY_KINDS, type Result } from "./historyKinds";

const PAGE_SIZE = 250;
const START = "results:";

/** Each page as this tab last saw it, so that only one that has changed is checked again. */
const known = new Map<string, { text: string; results: Result[] | null }>();

function resultsIn(key: string, text: string): Result[] | null {
  if (known.get(key)?.text !== text) {
    known.set(key, { text, results: dataOf(HISTORY_KINDS.results, text) });
  }
  return known.get(key)?.results ?? null;
}

/** All results, within one transaction. A page that cannot be read is left as it is. */
export class ResultPages {
  private readonly changed = new Set<number>();

  private constructor(
    private readonly table: Table,
    private readonly pages: Map<number, Result[] | null>,
  ) {}

  static async read(table: Table): Promise<ResultPages> {
    const pages = (await table.texts(START))
      .filter(([key]) => HISTORY_KINDS.results.keys.test(key))
      .map(([key, text]) => [Number(key.slice(START.length)), resultsIn(key, text)] as const);
    return new ResultPages(table, new Map(pages.sort(([a], [b]) => a - b)));
  }

  get isWhole(): boolean {
    return [...this.pages.values()].every(Boolean);
  }

  /** In the order of their filing. */
  all(): Result[] {
    return [...this.pages.values()].flatMap((page) => page ?? []);
  }

  add(result: Result): void {
    const last = Math.max(-1, ...this.pages.keys());
    const page = this.pages.get(last);
    if (page && page.length < PAGE_SIZE) this.set(last, [...page, result]);
    else this.set(last + 1, [result]);
  }

  amend(ids: Set<string>, change: Partial<Result>): void {
    const amended = (each: Result) => (ids.has(each.id) ? { ...each, ...change } : each);
    for (const [number, page] of this.pages) {
      if (page?.some(({ id }) => ids.has(id))) this.set(number, page.map(amended));
    }
  }

  save(): void {
    for (const number of this.changed) {
      this.table.put(HISTORY_KINDS.results, START + number, this.pages.get(number) ?? []);
    }
  }

  private set(number: number, page: Result[]): void {
    this.pages.set(number, page);
    this.changed.add(number);
  }
}
