// Random lives of a player who carries games back and forth between three devices.
// MERGES=5000 runs more of them.
import { expect, test } from "vitest";
import { FATAL_MOVE, newBrowser, playedGame, WINNING_MOVES } from "../../../checks/past";
import { boardNamed, seededRandom } from "../../../checks/world";
import { dailyOutcomes, dailyStatistics } from "../../daily/streaks";
import { ownGamesOf } from "../../game/archive/archive";
import { entryOf, firstIdOf, OUTBOX } from "../../game/archive/entry";
import { gamesEverPlayed, levelTotals } from "../../game/archive/totals";
import { clicksOf, hasNote, isOver, isUnderWay, statusOf, withNote } from "../../game/game";
import { moveOf } from "../../game/log";
import { decodeGame, SAVED_GAME } from "../../game/stored";
import { pack } from "../../platform/storage/kinds";
import { TRAINING } from "../../training/stored";
import { backupFile, readBackup, readHoldings } from "./file";
import { NOTHING } from "./holdings";
import { merged, recordsOfKind } from "./merge";
import { previewMerging } from "./preview";
import { mergeIn, replaceWith } from "./restore";

const MERGES = Number(process.env.MERGES ?? 60);
/** In this one, a game that had a hint and was given up comes back under way. */
const RARE_LIVES = [1790];
const STEPS = 60;
const TODAY = "2026-03-02";
const BOARDS = ["classic:beginner", "classic:expert", "round:2026-03-01", `round:${TODAY}`];

const byId = (a, b) => a.summary.id.localeCompare(b.summary.id);
const plain = ({ records, history }) =>
  JSON.parse(JSON.stringify({ records, history: history.toSorted(byId) }));
const savedIn = ({ records }) => recordsOfKind(records, SAVED_GAME);
const pathOf = (game) =>
  clicksOf(game)
    .map(({ action, x, y }) => `${action[0]}${x}${y}`)
    .join("");

/** Each game once: those that have ended from the history, and the others from their places. */
function gamesIn(holdings) {
  const { history } = merged(holdings, NOTHING);
  const past = history.map(({ record }) => decodeGame(record));
  return [...past, ...savedIn(holdings).flatMap(([, game]) => (isOver(game) ? [] : [game]))];
}

class Life {
  devices = [0, 1, 2].map(() => structuredClone(NOTHING));
  puzzlesSolved = 0;
  clock = 0;

  constructor(seed) {
    this.random = seededRandom(seed);
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  save(device, key, game) {
    device.records[key] = pack(SAVED_GAME, game);
    if (isOver(game)) device.records[`outbox:${game.id}`] = pack(OUTBOX, entryOf(game));
    if (isOver(game) && key.startsWith("game:")) delete device.records[key];
  }

  begin(device) {
    const key = this.pick(BOARDS);
    const [, before] = savedIn(device).find(([each]) => each === key) ?? [];
    const [place, name] = key.split(":");
    if (before && place === "round") return;
    if (isUnderWay(before ?? null)) this.giveUp(device, key, before);
    const daily = { board: boardNamed(name), origin: { kind: "daily" } };
    const own = place === "round" ? daily : { origin: { kind: "classic", level: name } };
    const id = `g${++this.clock}`;
    this.save(device, key, playedGame(id, [WINNING_MOVES[0]], { ...own, savedAt: this.clock }));
  }

  giveUp(device, key, game) {
    device.records[`outbox:${game.id}`] = pack(OUTBOX, entryOf({ ...game, savedAt: ++this.clock }));
    delete device.records[key];
  }

  playOn(device) {
    const [key, game] = this.pick(savedIn(device).filter(([, it]) => isUnderWay(it))) ?? [];
    if (!game) return;
    if (key.startsWith("game:") && this.random() < 0.1) return this.giveUp(device, key, game);
    if (this.random() < 0.1) return this.save(device, key, withNote(game, "hint"));
    let next = game;
    for (let left = this.pick([1, 1, 3, 7]); left && !isOver(next); left--) {
      const closed = WINNING_MOVES.filter(({ x, y }) => next.grid[y][x] === ".");
      const move = this.random() < 0.08 ? FATAL_MOVE : this.pick(closed.slice(0, 2));
      const { grid } = playedGame("", [...clicksOf(next).map(moveOf), move]);
      const log = [...next.log, { ...move, ms: 100 * ++this.clock }];
      next = { ...next, grid, log, answered: log.length, savedAt: this.clock };
    }
    this.save(device, key, next);
  }

  solvePuzzle(device) {
    const name = String(this.devices.indexOf(device));
    const old = device.records["training:progress"]?.data.single ?? { solved: 0, byDevice: {} };
    const tally = (solved) => ({ tried: solved, solved });
    const byDevice = { ...old.byDevice, [name]: tally(1 + (old.byDevice[name]?.solved ?? 0)) };
    const single = { ...tally(old.solved + 1), byDevice, recent: [] };
    device.records["training:progress"] = pack(TRAINING.progress, { single });
    this.puzzlesSolved++;
  }

  carry(device) {
    const file = this.pick(this.devices.filter((other) => other !== device));
    const after = plain(merged(device, file));
    for (const side of [device, file]) expectNothingLost(side, after);
    expect(plain(merged(after, file))).toEqual(after);
    Object.assign(device, after);
  }

  step() {
    const device = this.pick(this.devices);
    const actions = ["begin", "playOn", "playOn", "playOn", "carry", "carry", "solvePuzzle"];
    this[this.pick(actions)](device);
  }
}

function expectNothingLost(before, after) {
  const games = gamesIn(after);
  for (const old of gamesIn(before)) {
    const heirs = games.filter(
      (game) => firstIdOf(game) === firstIdOf(old) && pathOf(game).startsWith(pathOf(old)),
    );
    expect(heirs.length, `${old.id} is kept`).toBeGreaterThan(0);
    if (isOver(old)) expect(heirs.map(statusOf)).toEqual([statusOf(old)]);
    if (hasNote(old, "hint")) expect(heirs.every((game) => hasNote(game, "hint"))).toBe(true);
  }
  expect(new Set(games.map(({ id }) => id)).size).toBe(games.length);
  const ways = games.map((game) => `${firstIdOf(game)} ${pathOf(game)}`);
  expect(
    ways.filter((way, at) => ways.some((it, other) => other !== at && it.startsWith(way))),
  ).toEqual([]);
}

/** Which copy keeps a game's id, and which stays on the board, depends on the device. This does not. */
function outcomeOf(holdings) {
  const ways = gamesIn(holdings).map((game) => [
    firstIdOf(game),
    pathOf(game),
    hasNote(game, "hint"),
  ]);
  const ended = ownGamesOf(holdings.history.map(({ summary }) => summary))
    .filter(({ status }) => status !== "abandoned")
    .map((summary) => [firstIdOf(summary), summary.status, summary.level, summary.ms]);
  return { ways: ways.sort(), ended, progress: holdings.records["training:progress"] };
}

/** A real merge of the one into the other leaves what its preview told of. */
async function expectTruePreview(here, file) {
  const { games, store, archive } = await newBrowser();
  await replaceWith(games, here);
  const figuresNow = () => {
    const { summaries } = archive.history.value;
    const daily = dailyStatistics(dailyOutcomes(store, summaries, TODAY), TODAY);
    return ["daily", "beginner", "expert"].flatMap((level) => {
      const totals = { ...levelTotals(store, summaries, level), ...(level === "daily" && daily) };
      return ["streak", "bestStreak", "bestMs"].map((name) => ({
        level,
        name,
        value: totals[name],
      }));
    });
  };
  const before = figuresNow();
  const preview = previewMerging(await readHoldings(store), file, TODAY);
  await mergeIn(games, file);
  await games.tidy();
  const changes = figuresNow()
    .map(({ value, ...figure }, at) => ({ ...figure, before: before[at].value, after: value }))
    .filter((figure) => figure.before !== figure.after);
  expect(preview.figures).toEqual(changes);
  expect(preview.counts.slice(0, 2).map(({ after }) => after)).toEqual([
    gamesEverPlayed(store, archive.history.value.summaries),
    store.all(SAVED_GAME).filter(([, game]) => isUnderWay(game)).length,
  ]);
  const stored = await readBackup((await backupFile(store)).file);
  expect(outcomeOf(stored)).toEqual(outcomeOf(merged(here, file)));
}

test("a merge loses no game or move, is the same in either order, and does what its preview says", async () => {
  const seen = { parted: 0, won: 0, lost: 0, abandoned: 0, toFinish: 0 };
  for (const seed of [...Array(MERGES).keys(), ...RARE_LIVES]) {
    try {
      const life = new Life(seed);
      for (let step = 0; step < STEPS; step++) life.step();
      const [phone, laptop, tablet] = life.devices;
      expect(outcomeOf(merged(phone, laptop))).toEqual(outcomeOf(merged(laptop, phone)));
      await expectTruePreview(phone, laptop);

      const all = merged(merged(phone, laptop), tablet);
      expect(all.records["training:progress"]?.data.single.solved ?? 0).toBe(life.puzzlesSolved);
      const summaries = ownGamesOf(all.history.map(({ summary }) => summary));
      const counted = summaries.filter(({ level }) => level !== "other").map(firstIdOf);
      expect(new Set(counted).size).toBe(counted.length);
      for (const { status } of summaries) seen[status]++;
      seen.parted += summaries.filter(({ copyOf }) => copyOf).length;
      seen.toFinish += savedIn(all).filter(([key]) => key.startsWith("game:")).length;
    } catch (error) {
      throw new Error(`Life ${seed} failed`, { cause: error });
    }
  }
  console.info(`${MERGES} lives:`, seen);
  // The lives do reach what they are meant to try.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(MERGES / 4);
}, 3_600_000);
