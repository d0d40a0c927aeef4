import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  boardNamed,
  CELLS,
  fakeStorage,
  isMine,
  positionAfter,
  problem,
  reply,
  serve,
} from "../../checks/world";
import { Disk } from "../platform/storage/disk";
import { Store } from "../platform/storage/store";
import { canGoOn, goneOn, retryOf } from "./again";
import { Archive } from "./archive/archive";
import { clickCountOf, efficiencyOf, helperPressesOf, newGame, openedOf, queueOf } from "./game";
import { Games } from "./games";
import { Session } from "./session";
import { standingOf } from "./standing";

vi.spyOn(Archive.prototype, "update").mockResolvedValue();

const linkGame = () => newGame(boardNamed("c1a"), { kind: "imported" });

const START = { x: 0, y: 0 };
const [SAFE, OTHER_SAFE] = [
  { x: 0, y: 3 },
  { x: 2, y: 3 },
];

let session: Session;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    "fetch",
    vi.fn(async (url, init) => serve(url, init)),
  );
  const storage = fakeStorage();
  const games = new Games(new Store(new Disk(() => storage)));
  session = new Session(games.queue("classic:beginner"), linkGame());
  session.setWatched(true);
});

afterEach(() => {
  session.close();
  vi.useRealTimers();
});

async function begin() {
  session.act("open", START);
  await vi.advanceTimersByTimeAsync(0);
  fetch.mockClear();
}

const answerAfter = (ms) =>
  fetch.mockImplementationOnce(
    (url, init) => new Promise((done) => setTimeout(() => done(serve(url, init)), ms)),
  );

test("after a second with no answer the clock stops, and a move then sets no best time", async () => {
  await begin();
  answerAfter(10_000);
  session.act("open", SAFE);
  await vi.advanceTimersByTimeAsync(5000);
  expect([session.queue.waiting.value, session.stopwatch.ms]).toEqual([true, 1000]);
  expect(standingOf(session.stored())).toBe("counts");
  session.act("open", OTHER_SAFE);
  await vi.advanceTimersByTimeAsync(5500);
  expect([session.queue.waiting.value, session.stopwatch.ms]).toEqual([false, 1500]);
  expect(standingOf(session.stored())).toBe("stopped-clock");
});

test("Retry-After is waited out, however the player taps", async () => {
  await begin();
  const busy = { ...problem(503, "busy"), headers: new Headers({ "Retry-After": "30" }) };
  fetch.mockResolvedValueOnce(busy);
  session.act("open", SAFE);
  await vi.advanceTimersByTimeAsync(100);
  session.act("open", OTHER_SAFE);
  await vi.advanceTimersByTimeAsync(29_800);
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(100);
  expect(queueOf(session.stored())).toEqual([]);
});

test.each([
  ["a sign-in page", () => reply(403, "<p>Sign in</p>", "text/html")],
  ["a proxy's timeout", () => reply(408, "<p>Late</p>", "text/html")],
  ["a proxy's own problem", () => problem(403, "blocked")],
  ["other JSON", () => reply(200, { ok: true })],
  ["an answer that covers no move", () => reply(200, positionAfter(null, []))],
])("%s is an outage: the queue is kept, and backs off", async (_, answer) => {
  await begin();
  fetch.mockImplementation(async () => answer());
  session.act("open", SAFE);
  await vi.advanceTimersByTimeAsync(2000);
  expect(fetch).toHaveBeenCalledTimes(3);
  expect(session.queue.refusal.value).toBeNull();
  fetch.mockImplementation(async (url, init) => serve(url, init));
  await vi.advanceTimersByTimeAsync(2000);
  expect(session.shown.value[3]).toBe("1....");
});

test("a refusal is not repeated, and a fresh start can be undone until it has begun", async () => {
  await begin();
  fetch.mockResolvedValueOnce(problem(409, "grid-mismatch"));
  session.act("open", SAFE);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(fetch).toHaveBeenCalledTimes(1);
  const { id } = session.stored();
  session.replace(linkGame());
  expect(session.stored().replaced).toMatchObject({ id, log: [{}, {}, { action: "refused" }] });
  session.undoReplace();
  await vi.advanceTimersByTimeAsync(0);
  expect(session.stored()).toMatchObject({ id, answered: 2, log: [{}, {}] });
  session.replace(linkGame());
  session.act("open", START);
  expect(session.stored().replaced).toBeUndefined();
});

test("until the first opening shows, only one reveal is taken", () => {
  answerAfter(5000);
  const taken = [START, SAFE].map((cell) => session.act("open", cell));
  expect([...taken, session.act("flag", SAFE)]).toMatchObject([
    { action: "open" },
    null,
    { action: "flag" },
  ]);
});

test("a helper that is waiting takes no second press, and its reason is saved", async () => {
  answerAfter(5000);
  expect([1, 2].map(() => session.askHelper("reveal-safe", 2))).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(helperPressesOf(session.stored(), "reveal-safe")).toHaveLength(1);
  expect(session.stored().replies).toMatchObject([{ proof: { cell: START }, isRead: false }]);
});

test("an answer for a game that has been replaced is dropped, and holds up nothing", async () => {
  answerAfter(5000);
  session.act("open", START);
  session.replace(linkGame());
  session.act("open", SAFE);
  await vi.advanceTimersByTimeAsync(0);
  expect(openedOf(session.stored())).toBe(1);
  await vi.advanceTimersByTimeAsync(5000);
  expect(openedOf(session.stored())).toBe(1);
});

test("two helpers pressed with no network both show their reasons, until the player goes on", async () => {
  await begin();
  answerAfter(5000);
  session.askHelper("reveal-safe", 2);
  session.askHelper("flag-mine", 2);
  await vi.advanceTimersByTimeAsync(5000);
  const unread = () => session.stored().replies.filter(({ isRead }) => !isRead);
  expect(unread().map(({ helper }) => helper)).toEqual(["reveal-safe", "flag-mine"]);
  session.act("open", OTHER_SAFE);
  expect(unread()).toEqual([]);
});

test("a click that can do nothing is counted, and goes to no referee", async () => {
  await begin();
  session.act("flag", { x: 1, y: 3 });
  await vi.advanceTimersByTimeAsync(0);
  fetch.mockClear();
  session.act("open", START);
  session.act("mark", START);
  session.act("open", { x: 1, y: 3 });
  session.act("chord", SAFE);
  await vi.advanceTimersByTimeAsync(0);
  expect(fetch).not.toHaveBeenCalled();
  for (const cell of CELLS.filter((it) => it.y > 2 && !isMine(it))) session.act("open", cell);
  await vi.advanceTimersByTimeAsync(0);
  expect([clickCountOf(session.stored()), efficiencyOf(session.stored())]).toEqual([13, 8 / 13]);
});

test("a retry is of a board seen before only once a cell of it has been opened", async () => {
  expect(standingOf(retryOf(session.stored()))).toBe("counts");
  await begin();
  expect(standingOf(retryOf(retryOf(session.stored())))).toBe("seen");
});

test("a lost game goes on from before the mine, with its clock, on the device", async () => {
  await begin();
  const { grid } = session.stored();
  await vi.advanceTimersByTimeAsync(4000);
  session.act("open", { x: 1, y: 3 });
  await vi.advanceTimersByTimeAsync(0);
  expect(canGoOn(session.stored())).toBe(true);
  session.replace(goneOn(session.stored()));
  expect([session.stored().grid, session.stopwatch.ms]).toEqual([grid, 4000]);
  fetch.mockClear();
  session.act("open", SAFE);
  expect([openedOf(session.stored()), standingOf(session.stored())]).toEqual([16, "went-on"]);
  expect(fetch).not.toHaveBeenCalled();
});

test("a pause stops the clock, takes no move, and is there for the next session", async () => {
  await begin();
  await vi.advanceTimersByTimeAsync(3000);
  session.setPaused(true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(session.act("open", SAFE)).toBeNull();

  const next = new Session(session.queue, session.stored());
  next.setWatched(true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([next.isPaused.value, next.stopwatch.ms]).toEqual([true, 3000]);
  next.setPaused(false);
  await vi.advanceTimersByTimeAsync(500);
  expect(session.act("open", SAFE)).toMatchObject({ ms: 3500 });
  expect(standingOf(session.stored())).toBe("counts");
  next.close();
});

test("the flags that a number proves are a click each, all at one time", async () => {
  await begin();
  session.act("open", OTHER_SAFE);
  await vi.advanceTimersByTimeAsync(800);
  expect(session.flagAround({ x: 0, y: 2 })).toBe(0);
  expect(session.flagAround({ x: 2, y: 2 })).toBe(2);
  expect(session.stored().log.slice(2)).toEqual([
    { action: "flag", x: 1, y: 3, ms: 800 },
    { action: "flag", x: 3, y: 3, ms: 800 },
  ]);
});
