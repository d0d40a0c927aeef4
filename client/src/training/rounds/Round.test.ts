import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { store } from "../../platform/storage/store";
import { loadLanguage, withWords } from "../../platform/words/words";
import { formOf } from "../progress";
import { TRAINING } from "../stored";
import { Round } from "./Round";
import { PUZZLE_ROUND, type RoundRecord } from "./record";
import { clearFinishedRound, sourceOf } from "./sources";
import { daysInARow, fiveOn, fiveSource } from "./todaysFive";

const DATE = "2026-03-04";
const CELL = { x: 0, y: 0 };
let asked: URLSearchParams[];
let page: AbortController;
let made = 0;

/** A server whose every puzzle is different, and whose proofs name their language. */
async function serve(address: string): Promise<Response> {
  const query = new URLSearchParams(address.split("?")[1]);
  const steps = [{ text: query.get("lang"), clues: [], safe: [CELL], mines: [] }];
  if (address.includes("analysis")) {
    return Response.json({ exact: true, safe: [CELL], mines: [], hint: { proven: true, steps } });
  }
  asked.push(query);
  const puzzles = Array.from({ length: Number(query.get("count") ?? 5) }, () => ({
    theme: query.get("theme") ?? "count",
    grid: [(made++).toString(8).padStart(7, "."), ...Array(6).fill(".......")],
    mine_count: 9,
    safe: [CELL],
    steps,
  }));
  return Response.json({ puzzles });
}

async function arrived(round: Round): Promise<Round> {
  await vi.waitUntil(() => round.puzzles, { interval: 2, timeout: 10_000 });
  return round;
}

function roundAt(path: string): Round {
  const { pathname, searchParams } = new URL(path, "http://localhost");
  return new Round(sourceOf(pathname.split("/")[2] as string, searchParams), page.signal);
}

const open = (path: string) => arrived(roundAt(path));
const openFive = (date = DATE) => arrived(new Round(fiveSource(date), page.signal));
const gridsOf = (round: Round) => round.puzzles?.map(({ grid }) => grid.join()) ?? [];

function play(round: Round, ...results: boolean[]): Round {
  for (const isSolved of results) {
    round.countFirstTry(isSolved ? 1000 : null);
    round.finishPuzzle();
    round.moveOn();
  }
  return round;
}

beforeEach(async () => {
  asked = [];
  page = new AbortController();
  vi.stubGlobal("fetch", serve);
  store.slot(TRAINING.puzzleStock, "training:stock").write(null);
  store.slot(TRAINING.todaysFive, "training:five").write(null);
  for (const [slot] of store.all(PUZZLE_ROUND)) slot.write(null);
  await withWords(loadLanguage("en"));
});
afterEach(() => {
  page.abort();
  vi.unstubAllGlobals();
});

const PATHS = ["/train/1-1", "/train/mixed", "/train/1-1?seed=7b", "/train/today?date=2020-01-01"];

test.each(PATHS)("%s goes on after a reload, and a missed puzzle stays a miss", async (path) => {
  const before = play(await open(path), true, false);
  before.countFirstTry(null);
  const after = roundAt(path);
  expect([gridsOf(after), after.place.value]).toEqual([gridsOf(before), 2]);
  expect(play(after, true).results).toEqual([true, false, false]);
  expect(asked).toHaveLength(1);
});

test.each(PATHS)("%s keeps its puzzles and its score in another language", async (path) => {
  const english = play(await open(path), false);
  const grids = gridsOf(english);
  await loadLanguage("de");
  const german = await open(path);
  expect([german.puzzle?.steps[0]?.text, german.results]).toEqual(["de", [false]]);
  if (!english.source.id) expect(gridsOf(german)).toEqual(grids);
});

test("a batch makes two rounds, and no puzzle comes twice", async () => {
  const seen = new Set<string>();
  for (let round = 0; round < 3; round++) {
    clearFinishedRound("1-1");
    const played = play(await open("/train/1-1"), true, true, true, true, true);
    for (const grid of gridsOf(played)) seen.add(grid);
  }
  expect([seen.size, asked.length]).toEqual([15, 2]);
});

test("a round's link gives a friend the same puzzles, and a score of their own", async () => {
  const own = play(await open("/train/mixed"), true, true, true, true, false);
  const friends = await open(own.source.linkTo?.(own.puzzles ?? []) as string);
  expect([gridsOf(friends), friends.results]).toEqual([gridsOf(own), []]);
});

test("a seed gives one round of 20, apart from the stock", async () => {
  const round = play(await open("/train/1-1?seed=class+7b"), ...Array(19).fill(true));
  expect([round.isOver, play(round, true).isOver]).toEqual([false, true]);
  expect(asked.map((query) => query.get("seed"))).toEqual(["class 7b"]);
  expect(store.slot(TRAINING.puzzleStock, "training:stock").read()).toBeNull();
});

test("only the last 20 links keep their rounds", async () => {
  for (let seed = 0; seed < 22; seed++) await open(`/train/1-1?seed=${seed}`);
  const kept = store.all(PUZZLE_ROUND).map(([, { id }]) => Number(id.split("=")[1]));
  expect([kept.length, Math.min(...kept)]).toEqual([20, 2]);
});

test.each(["/train/1-1?puzzles=15abc", "/train/1-1?puzzles=", "/train/today?date=soon"])(
  "%s is refused with the reason, and nothing is stored",
  async (path) => {
    const round = roundAt(path);
    const error = await vi.waitUntil(() => round.fetching.value.error, { timeout: 10_000 });
    expect(error.message).toMatch(/damaged or cut short/);
    expect([asked, store.all(PUZZLE_ROUND)]).toEqual([[], []]);
  },
);

test("a puzzle counts once, though two tabs show it", async () => {
  const [first, second] = await Promise.all([openFive(), openFive()]);
  const { tried } = formOf("count");
  first.countFirstTry(null);
  second.countFirstTry(1000);
  expect([fiveOn(DATE)?.results, formOf("count").tried]).toEqual([[false], tried + 1]);
  expect(second.results).toEqual([false]);
});

test("five that were opened before midnight can be finished after it", async () => {
  const late = await openFive();
  await openFive("2026-03-05");
  expect(play(late, true, true, true, true, true).isOver).toBe(true);
  expect([fiveOn("2026-03-05")?.results, daysInARow("2026-03-05")]).toEqual([[], 2]);
});

test("days in a row are those whose five were finished, with no day between", async () => {
  const played = { "2026-02-26": 5, "2026-02-27": 4, "2026-02-28": 5, "2026-03-01": 5 };
  for (const [date, puzzles] of Object.entries(played)) {
    play(await openFive(date), ...Array(puzzles).fill(false));
  }
  expect(["2026-02-28", "2026-03-01", "2026-03-02"].map(daysInARow)).toEqual([1, 2, 3]);
});

test("a merge keeps the copy of a round that is further on, or else the newer round", () => {
  const round = (id: string, startedAt: number, results: boolean[]) =>
    ({ id, startedAt, results, finished: results.length }) as RoundRecord;
  const [begun, further, newer] = [round("a", 2, []), round("a", 1, [true]), round("b", 3, [])];
  const bothWays = (a: RoundRecord, b: RoundRecord) => [
    PUZZLE_ROUND.merge?.(a, b),
    PUZZLE_ROUND.merge?.(b, a),
  ];
  expect(bothWays(begun, further)).toEqual([further, further]);
  expect(bothWays(further, newer)).toEqual([newer, newer]);
});
