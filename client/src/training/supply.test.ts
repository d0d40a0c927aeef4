import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { store } from "../platform/storage/store";
import { loadLanguage } from "../platform/words/words";
import { formOf } from "./progress";
import { TRAINING } from "./stored";
import { fiveSupply, resultsOn, type Supply, type Task, themeSupply } from "./supply";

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
});

test("five that were opened before midnight can be finished after it", async () => {
  const late = fiveSupply(page.signal, DATE);
  const { grid } = await arrived(late);
  await arrived(fiveSupply(page.signal, "2026-03-05"));
  expect((late.next() as Task).grid).toEqual(grid);
  (late.next() as Task).count(1000);
  expect([resultsOn("2026-03-05"), asked.length]).toEqual([[], 2]);
});
