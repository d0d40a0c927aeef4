import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { boardNamed, fakeStorage, positionAfter, problem, reply, serve } from "../../checks/world";
import { Disk } from "../platform/storage/disk";
import { Store } from "../platform/storage/store";
import { isFairlyTimed, MAX_MOVES, newGame } from "./game";
import { Games } from "./games";
import { recordOf } from "./record";
import { withPosition } from "./referees/answers";
import { deviceReferee } from "./referees/device";
import { serverReferee } from "./referees/server";
import { Session } from "./session";

vi.mock("./tidying", () => ({ tidy: async () => {} }));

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
  const referees = { server: serverReferee, device: deviceReferee };
  const games = new Games(new Store(new Disk(() => storage)), referees);
  session = new Session(games.queue("link:c1a"), newGame(boardNamed("c1a")));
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
  expect(isFairlyTimed(session.stored())).toBe(true);
  session.act("open", OTHER_SAFE);
  await vi.advanceTimersByTimeAsync(5500);
  expect([session.queue.waiting.value, session.stopwatch.ms]).toEqual([false, 1500]);
  expect(isFairlyTimed(session.stored())).toBe(false);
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
  expect(session.stored().confirmed).toBe(3);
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
  session.replace(newGame(boardNamed("c1a")));
  expect(session.stored().replaced).toMatchObject({ game: { id }, isLoss: false });
  session.undoReplace();
  await vi.advanceTimersByTimeAsync(0);
  expect(session.stored()).toMatchObject({ id, confirmed: 2 });
  session.replace(newGame(boardNamed("c1a")));
  session.act("open", START);
  expect(session.stored().replaced).toBeNull();
});

test("until the first opening shows, only one reveal is taken", () => {
  answerAfter(5000);
  const taken = [START, SAFE].map((cell) => session.act("open", cell));
  expect([...taken, session.act("flag", SAFE)]).toEqual(["open", null, "flag"]);
});

test("a helper that is waiting takes no second press, and its reason is saved", async () => {
  answerAfter(5000);
  expect([1, 2].map(() => session.askHelper("reveal-safe", 2))).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(session.stored()).toMatchObject({
    helpersUsed: { "reveal-safe": 1 },
    reply: { proof: { cell: START } },
  });
});

test("an answer for a game that has been replaced is dropped, and holds up nothing", async () => {
  answerAfter(5000);
  session.act("open", START);
  session.replace(newGame(boardNamed("c1a")));
  session.act("open", SAFE);
  await vi.advanceTimersByTimeAsync(0);
  expect(session.stored().opened).toBe(1);
  await vi.advanceTimersByTimeAsync(5000);
  expect(session.stored().opened).toBe(1);
});

test("an endless game keeps its count of clicks and not its whole log", () => {
  const flags = Array(MAX_MOVES + 1).fill(["flag", 0, 0, 0]);
  const long = newGame(boardNamed("c1a"), { log: [...flags, ["open", 1, 3, 0]] });
  const game = withPosition(long, { ...positionAfter(null, []), applied: flags.length });
  const lost = withPosition(game, positionAfter(null, [{ action: "open", x: 1, y: 3 }]));
  expect(lost.log).toHaveLength(1);
  expect(recordOf(lost)).toMatchObject({ moves: null, clicks: MAX_MOVES + 2 });
});
