import { describe, expect, test } from "vitest";
import { LOSS, played, run, SMALL, shuffled, WIN, wonOn } from "../../checks/racing";
import { seededRandom } from "../../checks/world";
import { readLink } from "./link/link";
import { emptyRace, joinRaces, raceOf, rivalsIn, tableOf, withOwnRun } from "./race";
import { unnamedRun, withoutMoves } from "./run";
import { tableLink } from "./sending";

const CHATS = Number(process.env.CHATS ?? 30);

const withRuns = (race, ...runs) => joinRaces(race, { ...emptyRace(SMALL), runs });
const opening = (race, link) => withRuns(race, ...readLink(link.split("#")[1]).runs);
const lines = (race, name = "") =>
  tableOf(race, name).map(({ run, place, isOwn }) => `${place} ${run.name}${isOwn ? "*" : ""}`);
const shared = (race) => race.runs.map(withoutMoves);

test("wins go by time, then losses by how far they came, and practice gets no place", () => {
  const race = withRuns(
    emptyRace(SMALL),
    run(1, { name: "early loss", left: 6, ms: 1 }),
    run(2, { name: "helped", ms: 1, isPractice: true }),
    run(4, { name: "tied", ms: 5000 }),
    run(3, { name: "fast", ms: 5000 }),
    run(5, { name: "late loss", left: 1, ms: 99_000 }),
    run(0, { name: "slow", ms: 5001 }),
  );
  expect(lines(race).join()).toBe("1 fast,2 tied,3 slow,4 late loss,5 early loss,null helped");
});

test("a run keeps the name that it was first sent with", () => {
  const race = raceOf(played(WIN), false);
  expect(lines(race, "Ann")).toEqual(["1 Ann*"]);
  expect(lines(withOwnRun(withOwnRun(race, ""), "Ann"), "Bo")).toEqual(["1 *"]);
});

test("a link cannot replace a run, and can only make it practice for good", () => {
  const ann = run(7, { name: "Ann" });
  const race = withRuns(emptyRace(SMALL), ann, { ...ann, ms: 99_000 }, { ...ann, name: "Eve" });
  expect(race.runs).toContainEqual(ann);
  const marked = withRuns(emptyRace(SMALL), ann, { ...ann, isPractice: true }, ann);
  expect(lines(marked)).toEqual(["null Ann"]);
});

describe("a friend who ties to the millisecond is not taken for the player", () => {
  const own = raceOf(played(WIN), false);

  test("in a link with ids", () => {
    const friend = withOwnRun(raceOf(played(WIN), false), "Bo");
    const race = opening(own, tableLink("", friend));
    expect(rivalsIn(race).map(({ name }) => name)).toEqual(["Bo"]);
    expect(tableOf(race, "Ann")).toHaveLength(2);
  });

  test("in a link of version 1, where only the very same clicks are the player's own", () => {
    const otherWay = WIN.replace("o0,3,900 o2,3", "o2,3,900 o0,3");
    const rows = (log) => lines(withRuns(own, unnamedRun(SMALL, { ms: 8123, log })), "Ann").length;
    expect([rows(otherWay), rows(undefined), rows(WIN)]).toEqual([2, 2, 1]);
  });
});

test("of first tries on two devices, the earlier counts and the later is practice for good", () => {
  const phone = withOwnRun(raceOf(played(LOSS, SMALL, { savedAt: 1 }), false), "phone");
  const laptop = withOwnRun(raceOf(played(WIN, SMALL, { savedAt: 2 }), false), "laptop");
  const merged = joinRaces(laptop, phone);
  expect(merged).toEqual(joinRaces(phone, laptop));
  expect(lines(merged)).toEqual(["1 phone*", "null laptop"]);
  const friend = opening(opening(emptyRace(SMALL), tableLink("", merged)), tableLink("", laptop));
  expect(lines(friend)).toEqual(["1 phone", "null laptop"]);
});

test("a later try that was never sent is in no table", () => {
  const [first, second] = [1, 2].map((savedAt) => raceOf(played(WIN, SMALL, { savedAt }), false));
  expect(lines(joinRaces(second, first), "Ann")).toEqual(["1 Ann*"]);
});

/** Each player opens some of the links so far, plays, and sends; some send again later. */
function groupChat(random, size) {
  const below = (count) => Math.floor(random() * count);
  const links = [];
  const devices = [];
  const send = (race, game) => {
    const known = links.filter(() => random() < 0.5).reduce(opening, race);
    links.push(tableLink("https://example.org", known, game));
    return known;
  };
  for (let player = 0; player < size; player++) {
    // Few different games and names, so that ties and namesakes are common.
    const game = [played(WIN), played(LOSS), wonOn(SMALL, random)][below(3)];
    const own = { ...game, id: `game ${random()}` };
    const race = withOwnRun(raceOf(own, random() < 0.2), ["", "Ann", "Bo", "李雷"][below(4)]);
    devices.push(send(race, random() < 0.5 ? own : undefined));
    const again = below(devices.length);
    const tries = devices[again].tries.map((it) => ({
      ...it,
      run: { ...it.run, isPractice: true },
    }));
    if (random() < 0.2) devices[again] = joinRaces(devices[again], { ...emptyRace(SMALL), tries });
    if (random() < 0.5) devices[again] = send(devices[again]);
  }
  return { links: [...links, ...devices.map((race) => tableLink("", race))], devices };
}

test("links opened in any order, any number of times, give everyone the same table", () => {
  for (let seed = 0; seed < CHATS; seed++) {
    const random = seededRandom(seed);
    const size = 2 + (seed % 15);
    const { links, devices } = groupChat(random, size);
    const inOrder = links.reduce(opening, emptyRace(SMALL));
    expect(inOrder.runs).toHaveLength(size);
    const jumbled = () => shuffled([...links, ...links.filter(() => random() < 0.3)], random);
    expect(jumbled().reduce(opening, emptyRace(SMALL))).toEqual(inOrder);
    for (const device of devices.slice(0, 3)) {
      const race = jumbled().reduce(opening, device);
      expect(shared(race)).toEqual(shared(inOrder));
      expect(tableOf(race, "").filter(({ isOwn }) => isOwn)).toHaveLength(1);
    }
  }
}, 600_000);

test("copies of a race merge to the same, in any order and however often", () => {
  for (let seed = 0; seed < CHATS; seed++) {
    const random = seededRandom(seed);
    const dated = (race) => ({ ...race, date: `2026-03-0${1 + Math.floor(random() * 3)}` });
    const [a, b, c] = groupChat(random, 3).devices.map((race) =>
      random() < 0.5 ? dated(race) : race,
    );
    const all = joinRaces(joinRaces(a, b), c);
    expect(joinRaces(b, joinRaces(c, a))).toEqual(all);
    expect(joinRaces(all, b)).toEqual(all);
  }
}, 600_000);
