import { describe, expect, test } from "vitest";
import { courseAt, LOSS, played, run, SMALL, WIN, wonOn } from "../../checks/racing";
import { seededRandom } from "../../checks/world";
import { readLink } from "./link/link";
import { openedAt } from "./pace";
import { joinRaces, raceOf, withOwnRun } from "./race";
import { clicksIn, runOf } from "./run";
import { isStillPlayed, replayLink, tableLink } from "./sending";

const SITE = "https://games.example.org/".padEnd(100, "puzzles/");
const LONG_NAME = "一二三四五六七八";

const received = (link) => readLink(link.split("#")[1]);

function sentRace(game, others = [], name = "Ann") {
  const own = withOwnRun(raceOf(game, false), name);
  return joinRaces(own, { ...own, runs: others });
}

test("an Expert race of five fits in 500 characters at its very longest, with the pace", () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = seededRandom(seed);
    const game = wonOn(courseAt("expert", random), random);
    const slowLoss = { name: LONG_NAME, ms: 24 * 3_600_000, left: 381 };
    const others = [1, 2, 3, 4].map((id) => run(id, slowLoss));
    const race = { ...sentRace(game, others, LONG_NAME), date: "2026-03-07" };
    const link = tableLink(SITE, race, game);
    expect(link.length).toBeLessThanOrEqual(500);
    const { runs, date } = received(link);
    expect([date, ...runs.map(({ name }) => name)]).toEqual([
      race.date,
      ...Array(5).fill(LONG_NAME),
    ]);
    expect([runs[0].pace.at(-1), runs[0].log]).toEqual([381, undefined]);
  }
});

test("clicks go along while the link stays short", () => {
  const random = seededRandom(1);
  const course = courseAt("beginner", random);
  const kinds = [0, 100, 150, 200, 400, 5000].map((clicks) => {
    const game = wonOn(course, random, clicks);
    const link = tableLink(SITE, sentRace(game), game);
    expect(link.length).toBeLessThanOrEqual(500);
    const [{ log, pace }] = received(link).runs;
    return log ? "clicks" : pace && "pace";
  });
  expect(kinds).toEqual(["clicks", "clicks", "clicks", "pace", "pace", "pace"]);
});

test("a link has the best runs and always the sender's, and only the sender's moves", () => {
  const others = Array.from({ length: 20 }, (_, id) => ({ ...runOf(played(WIN), false), id }));
  const { runs } = received(tableLink(SITE, sentRace(played(LOSS), others)));
  expect(runs.map(({ name, id }) => name || id)).toEqual([...Array(11).keys(), "Ann"]);
  expect(runs.filter(({ pace }) => pace).map(({ name }) => name)).toEqual(["Ann"]);
});

test("a game whose first clicks were not kept sends its result alone", () => {
  const game = played(WIN);
  const shortened = { ...game, log: game.log.slice(3) };
  const [sent] = received(tableLink(SITE, sentRace(shortened), shortened)).runs;
  expect(sent).toEqual(run(sent.id, { name: "Ann", ms: 8123 }));
});

test("the pace follows the sender's clock", () => {
  const [sent] = received(tableLink(SITE, sentRace(played(WIN)))).runs;
  const times = [0, 1500, 3000, 6500, 8123, 99_000];
  expect(times.map((ms) => openedAt(sent, ms))).toEqual([15, 16, 17, 20, 22, 22]);
});

describe("a replay", () => {
  const replayOf = (game, race = sentRace(game)) => replayLink(SITE, race, runOf(game, true), game);

  test.each([1, 2, 3])("of an Expert game of 400 clicks fits, and keeps its times (%i)", (seed) => {
    const random = seededRandom(seed);
    const game = wonOn(courseAt("expert", random), random, 400);
    const link = replayOf(game);
    expect(link.length).toBeLessThanOrEqual(1900);
    expect(link).not.toMatch(/[0-9A-Za-z]{250}|_/);
    const clicks = clicksIn(received(link).replay.log);
    const place = ({ action, x, y }) => [action, x, y];
    expect(clicks.map(place)).toEqual(game.log.map(place));
    expect(clicks.at(-1).ms).toBe(game.log.at(-1).ms);
    clicks.forEach(({ ms }, index) => {
      const wait = game.log[index].ms - (clicks[index - 1]?.ms ?? 0);
      expect(game.log[index].ms - ms).toBeGreaterThanOrEqual(0);
      expect(game.log[index].ms - ms).toBeLessThanOrEqual(2 * Math.sqrt(wait));
    });
  });

  test("of a later try is not a second run in the table", () => {
    const { runs, replay } = received(replayOf(played(WIN), sentRace(played(LOSS))));
    expect([runs.length, runs[0].left, replay.left]).toEqual([1, 6, 0]);
  });

  test("that is too long gives no link", () => {
    expect(replayOf(wonOn(SMALL, seededRandom(1), 2000))).toBeUndefined();
  });
});

test("a daily is still played until its round can no longer be finished anywhere", () => {
  expect(isStillPlayed("2026-03-04", Date.parse("2026-03-06T11:59:59Z"))).toBe(true);
  expect(isStillPlayed("2026-03-04", Date.parse("2026-03-06T12:00:00Z"))).toBe(false);
});
