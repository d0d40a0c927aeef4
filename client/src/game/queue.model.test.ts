// Random lives of a player with two tabs, a bad network and other devices' backups, against a model.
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
import { dailyOutcomes } from "../daily/streaks";
import { addDays } from "../platform/dates";
import { Disk } from "../platform/storage/disk";
import { Store } from "../platform/storage/store";
import { localRecords } from "../settings/backup/holdings";
import { mergeIn, replaceWith } from "../settings/backup/restore";
import { levelTotals } from "./archive/totals";
import {
  clicksOf,
  helperPressesOf,
  isDealt,
  isOver,
  newGame,
  openedOf,
  queueOf,
  statusOf,
} from "./game";
import { Games } from "./games";
import { undealtGame } from "./levels";
import { isHelperPress, isReveal, moveOf } from "./log";
import { Session } from "./session";
import { SAVED_GAME } from "./stored";

const HISTORIES = Number(process.env.HISTORIES ?? 300);
/** In these, a backup that was made while a helper waited for the server is merged later. */
const RARE_HISTORIES = [353, 666, 1952];
const OTHER_DEVICES = 30;
const STEPS = 70;
const ALLOWANCE = 2;
const CLASSIC = "classic:beginner";
const IMPORTED = "imported";

// A deal takes a while, as in the worker, and gives the layout that the model knows.
vi.mock("./referees/dealing", () => ({
  startDealer: () => {},
  dealInWorker: () => new Promise((done) => setTimeout(done, 300, { mines: MINES, grade: "easy" })),
}));
// There is no database here, so every game that has ended stays in the outbox.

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
  for (const { action, x, y, isDead } of presses) {
    if (position.result) break;
    const isHelper = isHelperPress({ action });
    const made = isHelper ? helperMoves(action, position.grid) : [{ action, x, y }];
    if (isHelper && made.length) helpersUsed[action]++;
    moves.push(...made);
    if (!isDead) position = positionAfter(position.grid, made);
  }
  return { moves, helpersUsed, grid: position.grid, status: position.status };
}

const hasEnded = ({ presses, isGivenUp }) => !isGivenUp && expectedOf(presses).status !== "playing";

class Tab {
  constructor(world) {
    this.storage = world.storage;
    this.store = new Store(new Disk(() => this.storage));
    this.games = new Games(this.store);
    this.games.sendAll();
    this.show(`round:${world.date}`);
  }

  show(key) {
    this.session?.close();
    this.key = key;
    const board = boardNamed(key.startsWith("round:") ? key.split(":")[1] : "c1a");
    const origin = { kind: board.kind === "daily" ? "daily" : "imported" };
    const blank = key === CLASSIC ? undealtGame("beginner", board) : newGame(board, origin);
    if (key === IMPORTED) {
      // As its link does, this finds the game under way on that board or else makes one.
      const [[saved] = []] = this.store
        .all(SAVED_GAME, "game:")
        .filter(([, it]) => it.board.id === "c1a");
      this.session = new Session(this.games.queue(saved?.key ?? `game:${blank.id}`), blank);
    } else this.session = new Session(this.games.queue(key), blank);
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
  /** By id: where a game was played, the presses that it took, and whether it was given up. */
  model = {};
  backup = null;
  badness = 0;

  constructor(seed, otherDevices = []) {
    this.otherDevices = otherDevices;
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
    // Its screen gives way to the history's once another tab has ended the game.
    if (tab.key === IMPORTED && !tab.session.queue.slot.read()) tab.show(IMPORTED);
    const { session } = tab;
    const game = session.stored();
    const isFirst = tab.key === CLASSIC && !openedOf(game);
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
    const taken = helper
      ? session.askHelper(wish, ALLOWANCE) && { action: wish }
      : session.act(wish, target);
    // With an opening on show, a tap on a closed cell is never turned away, online or not.
    if (wish === "open" && closed.length && openedOf(game) && !isOver(game))
      expect(taken).toMatchObject({ action: "open" });
    if (!taken) return;
    const presses = [...(this.model[game.id]?.presses ?? []), taken];
    this.model[game.id] = { key: tab.key, presses };
    if (game.replaced && isReveal(taken))
      Object.assign(this.model[game.replaced.id], { isGivenUp: true });
  }

  newGame(tab) {
    tab.show(CLASSIC);
    tab.session.replace(undealtGame("beginner", boardNamed("")));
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

  backUp({ store }) {
    return structuredClone({ records: localRecords(store), history: [], model: this.model });
  }

  async restore({ games }, backup, write) {
    await write(games, backup);
    games.sendAll();
    // The other tab may hear of it late, and its stand-in for an unsaved game is then a new one.
    for (const each of this.tabs) each.show(each.key);
  }

  async backUpOrGoBack(tab) {
    if (!this.backup) this.backup = this.backUp(tab);
    else {
      await this.restore(tab, this.backup, replaceWith);
      this.model = structuredClone(this.backup.model);
    }
  }

  /** An old backup of this device must change nothing. Another device's adds its games. */
  async merge(tab) {
    const other = this.pick([...this.otherDevices, null]);
    if (!other) return this.backup && this.restore(tab, this.backup, mergeIn);
    for (const [id, game] of Object.entries(structuredClone(other.model))) {
      this.model[id] ??= game;
    }
    await this.restore(tab, other, mergeIn);
  }

  async step() {
    const tab = this.pick(this.tabs);
    const shelves = [CLASSIC, IMPORTED, `round:${this.date}`, `round:${addDays(this.date, -1)}`];
    const chances = [
      [55, () => this.press(tab)],
      [18, () => vi.advanceTimersByTimeAsync(this.pick([10, 100, 500, 2000, 9000]))],
      [5, () => tab.store.refresh()],
      [4, () => this.reload(tab)],
      [5, () => tab.show(this.pick(shelves))],
      [3, () => this.newGame(tab)],
      [2, () => this.midnight(tab)],
      [2, () => this.backUpOrGoBack(tab)],
      [2, () => this.merge(tab)],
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

function checkSaved(model, store, seen) {
  for (const [, game] of store.all(SAVED_GAME)) {
    const { moves, helpersUsed, grid, status } = expectedOf(model[game.id]?.presses ?? []);
    // On an undealt board, marks wait for the first click.
    if (isDealt(game))
      expect([game.grid, statusOf(game), queueOf(game)]).toEqual([grid, status, []]);
    expect(clicksOf(game).map(moveOf)).toEqual(moves);
    for (const [helper, uses] of Object.entries(helpersUsed)) {
      expect(helperPressesOf(game, helper)).toHaveLength(uses);
      expect(uses).toBeLessThanOrEqual(ALLOWANCE);
    }
    seen[statusOf(game)]++;
    seen.helpers += helpersUsed["reveal-safe"];
    seen.deadClicks += clicksOf(game).filter(({ isDead }) => isDead).length;
  }
}

async function check({ model, date, otherDevices }, store, seen) {
  checkSaved(model, store, seen);
  const { summaries: history } = await new Games(store).archive.read();
  const saved = store.all(SAVED_GAME).flatMap(([, game]) => [game.id, game.replaced?.id]);
  const begun = Object.entries(model).filter(([, it]) => it.presses.some(isReveal));
  expect([...saved, ...history.map(({ id }) => id)]).toEqual(
    expect.arrayContaining(begun.map(([id]) => id)),
  );

  const past = begun.filter(([, game]) => game.isGivenUp || hasEnded(game));
  const statusIn = (game) => (game.isGivenUp ? "abandoned" : expectedOf(game.presses).status);
  const filed = history.filter(({ level, status }) => level !== "daily" || status !== "abandoned");
  expect(Object.fromEntries(filed.map(({ id, status }) => [id, status]))).toEqual(
    Object.fromEntries(past.map(([id, game]) => [id, statusIn(game)])),
  );

  const classics = past.filter(([, { key }]) => key === CLASSIC).map(([, game]) => statusIn(game));
  expect(levelTotals(store, history, "beginner")).toMatchObject({
    played: classics.length,
    won: classics.filter((status) => status === "won").length,
  });
  // A date counts once, as the round that is shown for it.
  const outcomes = dailyOutcomes(store, history, date);
  for (const [, round] of store.all(SAVED_GAME, "round:")) {
    if (isOver(round)) expect(outcomes[round.board.id]).toBe(statusOf(round));
  }
  const dates = filed.filter(({ level }) => level === "daily").map((summary) => summary.date);
  expect(new Set(dates).size).toBe(dates.length);
  seen.classics += classics.length;
  seen.merged += past.filter(([id]) => otherDevices.some((other) => other.model[id])).length;
  expect(store.disk.trouble.value).toBeNull();
}

async function live(seed, otherDevices) {
  const world = new World(seed, otherDevices);
  // The back-off's jitter too, so that a seed repeats.
  Math.random = seededRandom(-seed - 1);
  for (let step = 0; step < STEPS; step++) await world.step();
  return { world, store: await world.end() };
}

beforeAll(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage() {}
      close() {}
    },
  );
  vi.spyOn(AbortSignal, "timeout").mockReturnValue(undefined);
});
afterAll(() => vi.useRealTimers());

test("each press is played once and in order, and each game counts once", async () => {
  const seen = { won: 0, lost: 0, playing: 0, helpers: 0, deadClicks: 0, classics: 0, merged: 0 };
  const devices = [];
  for (let seed = -1; seed >= -OTHER_DEVICES; seed--) {
    const { world, store } = await live(seed, []);
    devices.push(world.backUp({ store }));
  }
  for (const seed of [...Array(HISTORIES).keys(), ...RARE_HISTORIES]) {
    try {
      const others = [seed, 7 * seed + 1].map((at) => devices[at % OTHER_DEVICES]);
      const { world, store } = await live(seed, others);
      await check(world, store, seen);
    } catch (error) {
      throw new Error(`History ${seed} failed`, { cause: error });
    }
    vi.clearAllMocks();
  }
  console.info(`${HISTORIES} histories:`, seen);
  // The histories do reach what they are meant to try.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(HISTORIES / 20);
}, 7_200_000);
