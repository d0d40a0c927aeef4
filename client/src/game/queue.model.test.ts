// Random lives of a player with two tabs and a bad network, against a model that has neither.
// HISTORIES=100000 runs more of them.
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import {
  boardNamed,
  CELLS,
  fakeStorage,
  helperMoves,
  isMine,
  MINES,
  positionAfter,
  problem,
  reply,
  seededRandom,
  serve,
} from "../../checks/world";
import { addDays } from "../platform/dates";
import { Disk } from "../platform/storage/disk";
import { KINDS } from "../platform/storage/kinds";
import { Store } from "../platform/storage/store";
import { restore, storedRecords } from "../settings/backup/backup";
import { resultsSlot } from "./dailies";
import { isHelper, isReveal, newGame } from "./game";
import { Games } from "./games";
import { undealtGame } from "./levels";
import { recordSlot } from "./records";
import { deviceReferee } from "./referees/device";
import { serverReferee } from "./referees/server";
import { Session } from "./session";

const HISTORIES = Number(process.env.HISTORIES ?? 300);
const STEPS = 70;
const ALLOWANCE = 2;
const CLASSIC = "classic:beginner";

// A deal takes a while, as in the worker, and gives the layout that the model knows.
vi.mock("./referees/dealing", () => ({
  startDealer: () => {},
  dealInWorker: () => new Promise((done) => setTimeout(done, 300, { mines: MINES, grade: "easy" })),
}));
vi.mock("./tidying", () => ({ tidy: async () => {} }));

const GARBLED = [
  () => reply(403, "<h1>Sign in to the Wi-Fi</h1>", "text/html"),
  () => reply(408, "<h1>Timeout</h1>", "text/html"),
  () => reply(200, "<h1>Welcome</h1>", "text/html"),
  () => reply(200, { ok: true }),
  () => reply(200, '{"status": "playing", "gri'),
  () => reply(200, { ...positionAfter(null, []), applied: 0 }),
  () => reply(200, { ...positionAfter(null, []), applied: 1, grid: ["."] }),
  () => reply(404, { code: "unknown-board" }),
  () => problem(403, "blocked-by-proxy"),
  () => problem(429, "rate-limited"),
  () => problem(503, "busy"),
];

/** The game that comes of these presses, each made once and in order. */
function expectedOf(presses) {
  const moves = [];
  const helpersUsed = { "reveal-safe": 0, "flag-mine": 0 };
  let position = positionAfter(null, []);
  for (const { action, x, y } of presses) {
    if (position.result) break;
    const made = isHelper(action) ? helperMoves(action, position.grid) : [{ action, x, y }];
    if (isHelper(action) && made.length) helpersUsed[action]++;
    moves.push(...made);
    position = positionAfter(position.grid, made);
  }
  return { moves, helpersUsed, grid: position.grid, status: position.status };
}

class Tab {
  constructor(world) {
    this.storage = world.storage;
    this.store = new Store(new Disk(() => this.storage));
    this.games = new Games(this.store, { server: serverReferee, device: deviceReferee });
    this.games.sendAll();
    this.show(`round:${world.date}`);
  }

  show(key) {
    this.session?.close();
    this.key = key;
    const board = boardNamed(key.split(":")[1]);
    this.session = new Session(
      this.games.queue(key),
      key === CLASSIC ? undealtGame(board) : newGame(board),
    );
    this.session.setWatched(true);
  }

  /** Whatever it still had in flight now ends in a storage of its own. */
  close() {
    this.session.close();
    this.storage = fakeStorage();
  }
}

class World {
  storage = fakeStorage();
  date = "2026-03-04";
  /** The presses that were taken, by game id, and the games that the player has left behind. */
  model = { presses: {}, replaced: [] };
  backup = null;
  badness = 0;

  constructor(seed) {
    this.random = seededRandom(seed);
    globalThis.fetch = (url, init) => this.send(url, init);
    this.tabs = [new Tab(this), new Tab(this)];
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  send(url, init) {
    const fate = this.random() < this.badness ? this.pick(["drop", "garble", "repeat"]) : "serve";
    const delay = this.badness ? this.pick([0, 50, 400, 3000, 11_000]) : 20;
    return new Promise((resolve, reject) =>
      setTimeout(() => {
        // A dropped request may have reached the server, and a repeated one reaches it twice.
        if (fate !== "serve") serve(url, init);
        if (fate === "drop") reject(new TypeError("Failed to fetch"));
        else resolve(fate === "garble" ? this.pick(GARBLED)() : serve(url, init));
      }, delay),
    );
  }

  press(tab) {
    const { session } = tab;
    const game = session.stored();
    const isFirst = tab.key === CLASSIC && !game.opened;
    const choices = this.random() < 0.06 ? CELLS : CELLS.filter((cell) => !isMine(cell));
    const closed = choices.filter(({ x, y }) => session.shown.value[y][x] === ".");
    const cell = isFirst
      ? (game.board.start ?? { x: 0, y: 0 })
      : (this.pick(closed) ?? this.pick(CELLS));
    const helper = tab.key.startsWith("round") && this.random() < 0.25;
    const wish = helper
      ? this.pick(["reveal-safe", "flag-mine"])
      : this.pick(["open", "open", "open", "open", "flag"]);
    const target = wish === "flag" && !isFirst ? this.pick(CELLS) : cell;
    const action = helper ? session.askHelper(wish, ALLOWANCE) && wish : session.act(wish, target);
    // With an opening on show, a tap on a closed cell is never turned away, online or not.
    if (wish === "open" && closed.length && game.opened && !game.result)
      expect(action).toBe("open");
    if (!action) return;
    this.model.presses[game.id] = [...(this.model.presses[game.id] ?? []), { action, ...target }];
    if (game.replaced && isReveal(action)) this.model.replaced.push(game.replaced.game);
  }

  newGame(tab) {
    tab.show(CLASSIC);
    const game = tab.session.stored();
    if (game.result) this.model.replaced.push(game);
    tab.session.replace(undealtGame(boardNamed("")));
    if (this.random() < 0.3) tab.session.undoReplace();
  }

  reload(tab) {
    tab.close();
    this.tabs[this.tabs.indexOf(tab)] = new Tab(this);
  }

  midnight(tab) {
    this.date = addDays(this.date, 1);
    tab.show(`round:${this.date}`);
  }

  backUpOrRestore({ store, games }) {
    if (!this.backup) {
      this.backup = structuredClone({ records: storedRecords(store), model: this.model });
      return;
    }
    restore(store, this.backup.records);
    games.sendAll();
    this.model = structuredClone(this.backup.model);
    // The other tab may hear of it late, and its stand-in for an unsaved game is then a new one.
    for (const each of this.tabs) each.show(each.key);
  }

  async step() {
    const tab = this.pick(this.tabs);
    const shelves = [CLASSIC, "link:c1a", `round:${this.date}`, `round:${addDays(this.date, -1)}`];
    const chances = [
      [55, () => this.press(tab)],
      [18, () => vi.advanceTimersByTimeAsync(this.pick([10, 100, 500, 2000, 9000]))],
      [5, () => tab.store.refresh()],
      [4, () => this.reload(tab)],
      [5, () => tab.show(this.pick(shelves))],
      [3, () => this.newGame(tab)],
      [2, () => this.midnight(tab)],
      [2, () => this.backUpOrRestore(tab)],
      [2, () => tab.games.sendAll()],
      [4, () => Object.assign(this, { badness: this.pick([0, 0.3, 0.7, 1]) })],
    ];
    await this.pick(chances.flatMap(([chance, event]) => Array(chance).fill(event)))();
  }

  /** The network heals and one tab is opened again. It shows only today's round. */
  async end() {
    this.badness = 0;
    this.reload(this.tabs[0]);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(vi.getTimerCount()).toBe(0);
    for (const tab of this.tabs) tab.close();
    return new Store(new Disk(() => this.storage));
  }
}

function check({ model }, store, seen) {
  const stored = store.all(KINDS.game);
  const results = {};
  for (const [{ key }, game] of stored) {
    const { moves, ...expected } = expectedOf(model.presses[game.id] ?? []);
    // On an undealt board, marks wait for the first click.
    if (key !== CLASSIC || game.mines)
      expect(game).toMatchObject({ ...expected, confirmed: moves.length });
    expect(game.log.map(([action, x, y]) => ({ action, x, y }))).toEqual(moves);
    expect(Math.max(...Object.values(game.helpersUsed))).toBeLessThanOrEqual(ALLOWANCE);
    if (key.startsWith("round") && game.result) results[game.board.id] = game.status;
    seen[game.status]++;
    seen.helpers += game.helpersUsed["reveal-safe"];
  }
  const withPresses = Object.keys(model.presses).filter((id) =>
    model.presses[id].some(({ action }) => isReveal(action)),
  );
  const kept = stored.flatMap(([, game]) => [game.id, game.replaced?.game.id]);
  expect([...kept, ...model.replaced.map(({ id }) => id)]).toEqual(
    expect.arrayContaining(withPresses),
  );
  expect(resultsSlot(store).read() ?? {}).toEqual(results);

  const last = store.slot(KINDS.game, CLASSIC).read();
  const classics = [...model.replaced, ...(last?.result ? [last] : [])];
  const { played = 0, won = 0 } = recordSlot(store, "beginner").read() ?? {};
  expect([played, won]).toEqual([
    classics.length,
    classics.filter((it) => it.status === "won").length,
  ]);
  const forHistory = store.all(KINDS.finished, "finished:classic").map(([, { id }]) => id);
  expect(forHistory.sort()).toEqual(classics.map(({ id }) => id).sort());
  seen.classics += played;
  expect(store.disk.trouble.value).toBeNull();
}

beforeAll(() => {
  vi.useFakeTimers();
  vi.spyOn(AbortSignal, "timeout").mockReturnValue(undefined);
});
afterAll(() => vi.useRealTimers());

test("each press is played once and in order, and each game counts once", async () => {
  const seen = { won: 0, lost: 0, playing: 0, helpers: 0, classics: 0 };
  for (let seed = 0; seed < HISTORIES; seed++) {
    const world = new World(seed);
    // The back-off's jitter too, so that a seed repeats.
    Math.random = seededRandom(-seed - 1);
    try {
      for (let step = 0; step < STEPS; step++) await world.step();
      check(world, await world.end(), seen);
    } catch (error) {
      throw new Error(`History ${seed} failed`, { cause: error });
    }
    vi.clearAllMocks();
  }
  console.info(`${HISTORIES} histories:`, seen);
  // The histories do reach what they are meant to try.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(HISTORIES / 20);
}, 7_200_000);
