import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { store } from "../platform/storage/store";
import { loadLanguage } from "../platform/words/words";
import { formOf } from "./progress";
import { TRAINING } from "./stored";
import { type Supply, seededSupply, type Task, themeSupply } from "./supply";
import { daysInARow, fiveSupply, progressOn } from "./todaysFive";

const DATE = "2026-03-04";
let asked: URLSearchParams[];
let page: AbortController;

/** A server whose every puzzle is different, and whose proofs name their language. */
async function serve(address: string): Promise<Response> {
  const query = new URLSearchParams(address.split("?")[1]);
  asked.push(query);
  const puzzles = Array.from({ length: Number(query.get("count") ?? 5) }, (_, place) => ({
    theme: query.get("theme") ?? "count",
    grid: [asked.length.toString(8), place.toString(8)],
    mine_count: 1,
    safe: [],
    steps: [{ text: query.get("lang"), clues: [], safe: [], mines: [] }],
  }));
  return Response.json({ puzzles });
}

const resultsOn = (date: string) => progressOn(date).results;

const arrived = async (supply: Supply) => (await vi.waitUntil(supply.next)) as Task;

beforeEach(async () => {
  asked = [];
  page = new AbortController();
  vi.stubGlobal("fetch", serve);
  store.slot(TRAINING.puzzleStock, "training:stock").write(null);
  store.slot(TRAINING.todaysFive, "training:five").write(null);
  await loadLanguage("en");
});
afterEach(() => {
  page.abort();
  vi.unstubAllGlobals();
});

test("more are fetched while some are left, and none comes twice", async () => {
  const supply = themeSupply("1-1", page.signal);
  const seen = new Set<string>();
  for (let tried = 0; tried < 6; tried++) {
    const task = await arrived(supply);
    seen.add(task.grid.join());
    task.count(1000);
  }
  expect([seen.size, asked.length]).toEqual([6, 2]);
});

test("puzzles in another language are fetched anew, and today's results stay", async () => {
  const open = () => [themeSupply("1-1", page.signal), fiveSupply(page.signal, DATE)];
  const english = await Promise.all(open().map(arrived));
  english[1]?.count(null);
  page.abort();

  page = new AbortController();
  await loadLanguage("de");
  const german = await Promise.all(open().map(arrived));
  const languages = [...english, ...german].map(({ steps }) => steps[0]?.text);
  expect(languages).toEqual(["en", "en", "de", "de"]);
  expect(resultsOn(DATE)).toEqual([false]);
});

test("one of today's five counts once, though two tabs show it", async () => {
  const tabs = [fiveSupply(page.signal, DATE), fiveSupply(page.signal, DATE)];
  const [first, second] = await Promise.all(tabs.map(arrived));
  const { tried } = formOf("count");
  first?.count(null);
  second?.count(1000);
  expect([resultsOn(DATE), formOf("count").tried]).toEqual([[false], tried + 1]);
  expect(tabs[1]?.five?.results()).toEqual([false]);
});

test("five that were opened before midnight can be finished after it", async () => {
  const late = fiveSupply(page.signal, DATE);
  const { grid } = await arrived(late);
  await arrived(fiveSupply(page.signal, "2026-03-05"));
  expect((late.next() as Task).grid).toEqual(grid);
  (late.next() as Task).count(1000);
  expect([resultsOn("2026-03-05"), asked.length]).toEqual([[], 2]);
});

test("a missed one of today's five comes again until it is solved, and stays a miss", async () => {
  const open = () => arrived(fiveSupply(page.signal, DATE));
  const first = await open();
  first.count(null);
  const again = await open();
  again.count(1000);
  again.finish?.();
  expect([again.grid, progressOn(DATE)]).toEqual([first.grid, { results: [false], finished: 1 }]);
  expect((await open()).grid).not.toEqual(first.grid);
});

test("days in a row are those whose five were finished, with no day between", async () => {
  const played = { "2026-02-26": 5, "2026-02-27": 4, "2026-02-28": 5, "2026-03-01": 5 };
  for (const [date, puzzles] of Object.entries(played)) {
    const supply = fiveSupply(page.signal, date);
    for (let place = 0; place < puzzles; place++) {
      const task = await arrived(supply);
      task.count(null);
      task.finish?.();
    }
  }
  expect(["2026-02-28", "2026-03-01", "2026-03-02"].map(daysInARow)).toEqual([1, 2, 3]);
});

test("a seed's puzzles come in their order, apart from the stock, and then end", async () => {
  const supply = seededSupply("1-1", "class 7b", page.signal);
  const places = [];
  for (let task = await arrived(supply); task.grid; task = await arrived(supply)) {
    places.push(Number.parseInt(task.grid[1] as string, 8));
    task.count(1000);
  }
  expect(places).toEqual([...Array(20).keys()]);
  expect(asked.map((query) => query.get("seed"))).toEqual(["class 7b"]);
  expect(store.slot(TRAINING.puzzleStock, "training:stock").read()).toBeNull();
});
