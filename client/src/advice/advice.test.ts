import { expect, test } from "vitest";
import { expertWin } from "../../checks/past";
import type { Costs, Study } from "../game/archive/study";
import type { Summary } from "../game/archive/summary";
import { adviceOf, type Weakness } from "./advice";
import type { StudiedGame } from "./causes";
import { improvementOf } from "./improvement";
import { atMainLevel, evidenceIn } from "./recent";
import { costText, detailText, improvementText } from "./sentences";

const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

/** A game of 100 s, in which each habit showed on move 7. */
function game(ms: Costs["ms"], cleared = 1, id = "a"): StudiedGame {
  const shownAt = Object.fromEntries(Object.keys(ms).map((habit) => [habit, 7]));
  return { id, ms: 100_000 * cleared, costs: { cleared, ms, shownAt } };
}

const alike = (count: number, ms: Costs["ms"], cleared = 1) =>
  times(count, () => game(ms, cleared));

function told(recent: StudiedGame[], earlier: StudiedGame[] = []): string {
  const advice = adviceOf(recent, earlier);
  return advice.kind === "weakness"
    ? `${costText(advice)} ${detailText(advice)}`.trim()
    : advice.kind;
}

test("the cause that costs most in a game is named, with its costliest pattern and its trend", () => {
  const recent = alike(20, { "1-2": 9000, "1-1": 5000, frontier: 2000, searching: 11_000 });
  expect(told(recent, alike(20, { "1-2": 19_000 }))).toBe(
    "Pairs of numbers cost you about 14\u00a0s a game. In your earlier games it was 19\u00a0s.",
  );
  expect((adviceOf(recent, []) as Weakness).habit).toBe("1-2");
});

test("a difference within the noise is not called a change", () => {
  const noisy = (mean: number) =>
    times(20, (at) => game({ count: mean + (at % 2 ? 8000 : -8000) }));
  expect(told(noisy(14_000), noisy(16_000))).toMatch(/was 16\ss, but any difference may be chance/);
});

test("there is no advice from four games, from small costs or from one bad game", () => {
  expect(told(alike(4, { searching: 50_000 }))).toBe("too-few-games");
  expect(told(alike(20, { searching: 4000, chords: 3000 }))).toBe("nothing-stands-out");
  expect(told([...alike(9, {}), game({ searching: 90_000 })])).toBe("nothing-stands-out");
});

test("games that ended early do not thin out a cost", () => {
  expect(told(alike(20, { chords: 3000 }, 0.25))).toMatch(/^Chords would save you about 12\ss/);
});

test("where most games are lost needlessly, that comes before any seconds", () => {
  const wins = (count: number) => alike(count, { searching: 40_000 });
  const losses = (count: number) => alike(count, { losing: 5000 }, 0.05);
  expect(told([...wins(8), ...losses(12)])).toMatch(/^You lose 60% of your games/);
  expect(told([...wins(12), ...losses(8)])).toMatch(/^Searching/);
});

test("the example is from the game in which the habit cost most", () => {
  const recent = [...alike(9, { searching: 20_000 }), game({ searching: 25_000 }, 1, "worst")];
  expect((adviceOf(recent, []) as Weakness).example).toEqual({ id: "worst", move: 7 });
});

test("the main level is the one played most of late, without help", () => {
  const at = (level: Summary["level"], count: number, standing: Summary["standing"] = "counts") =>
    times(count, (number) => expertWin(number, { level, standing }));
  const history = [
    ...at("beginner", 200),
    ...at("expert", 25),
    ...at("intermediate", 15),
    ...at("daily", 60, "help"),
  ];
  expect(atMainLevel(history).map(({ level }) => level)).toEqual(Array(25).fill("expert"));
});

test("games count only in unbroken runs, so that losses, which are reviewed first, do not skew it", () => {
  const history = times(40, expertWin);
  const study = { reveals: 1, avoidable: 0, thinking: {}, costs: game({}).costs };
  const evidenceWith = (studyOf: (at: number) => Study | null | undefined) => {
    const { recent, earlier, newer } = evidenceIn(history, (it) => studyOf(history.indexOf(it)));
    return [recent.length, earlier.length, newer];
  };
  expect(evidenceWith((at) => (at % 2 ? study : undefined))).toEqual([0, 0, 40]);
  expect(evidenceWith((at) => (at >= 15 ? study : undefined))).toEqual([20, 0, 0]);
  expect(evidenceWith((at) => (at === 37 ? undefined : study))).toEqual([20, 17, 3]);
  expect(evidenceWith((at) => (at === 37 ? null : study))).toEqual([19, 20, 0]);
});

test("improvement is told within one grade, and also where it came slowly", () => {
  const wins = (count: number, msAt: (at: number) => number, grade: Summary["grade"] = "medium") =>
    times(count, (at) => expertWin(at, { grade, ms: msAt(at) + (at % 2) * 6000 }));
  const slowly = improvementOf(wins(100, (at) => 150_000 - 400 * at));
  expect(slowly && improvementText(slowly)).toBe(
    "You have become 27% faster on medium boards. Your last 20 wins on them average 1.28 3BV/s, up from 1.01.",
  );
  const toEasier = [...wins(20, () => 150_000, "hard"), ...wins(20, () => 90_000, "easy")];
  expect(improvementOf(toEasier)).toBeNull();
  expect(improvementOf(wins(15, (at) => (at < 8 ? 150_000 : 90_000)))).toBeNull();
});
