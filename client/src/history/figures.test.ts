import { expect, test } from "vitest";
import { expertWin } from "../../checks/past";
import { allBests, averageOf, bestOf } from "../game/archive/bests";
import { csvOf } from "./csv";
import { plotOf } from "./plot";

test("the best are wins that count, and of equal times the first leads", () => {
  const summaries = [
    expertWin(0, { ms: 1, status: "lost" }),
    expertWin(1, { ms: 2, standing: "help" }),
    ...Array.from({ length: 12 }, (_, at) => expertWin(2 + at, { ms: at === 5 ? 3 : 50 })),
  ];
  const numbers = bestOf(summaries).map(({ id }) => Number(id.slice(5)));
  expect(numbers).toEqual([7, 2, 3, 4, 5, 6, 8, 9, 10, 11]);
});

test("each level, size, grade and way of dealing has its own best", () => {
  const quick = Array.from({ length: 10 }, (_, at) => expertWin(at, { ms: 1 }));
  const others = [
    { grade: "hard" },
    { noGuess: false },
    { level: "custom" },
    { level: "other" },
    {},
  ];
  const slow = others.map((other, at) => expertWin(10 + at, other));
  const bests = allBests([...quick, ...slow]);
  expect(slow.map((each) => bests.has(each))).toEqual([true, true, true, false, false]);
});

test("an average is of the last few, and waits until there are enough", () => {
  expect([averageOf([90, 1, 2, 3, 4, 5], 5), averageOf([1, 2, 3, 4], 5)]).toEqual([3, null]);
});

test("a chart spans its values, and one stray time does not flatten it", () => {
  expect(plotOf([30, 20, 10])).toMatchObject({
    dots: "M0.0 0.0h.01M50.0 50.0h.01M100.0 100.0h.01",
    trend: "M50.0 25.0L100.0 75.0",
    first: 25,
    last: 15,
  });
  expect(plotOf([7, 7]).placeOf(1)).toEqual({ x: 100, y: 50 });
  const times = [9999, ...Array.from({ length: 99 }, (_, at) => at)];
  expect([plotOf(times).high, plotOf(times, 0.01).high]).toEqual([9999, 98]);
  expect(plotOf(times, 0.01).placeOf(0)).toEqual({ x: 0, y: 0 });
});

test("the CSV has a row a game, and no cell that a spreadsheet would run", () => {
  const lost = { status: "lost", id: '=1+1,"a";=2', study: { avoidable: 2 } };
  expect(csvOf([expertWin(0, { ms: 61_250 }), expertWin(1, lost)]).split("\r\n")).toEqual([
    "ended,level,daily_date,width,height,mines,no_guess,grade,result,seconds,time_counts,bbbv,bbbv_per_second,clicks,avoidable_guesses,id,efficiency,standing",
    "2026-01-01T00:00:00.000Z,expert,,30,16,99,true,medium,won,61.25,true,150,2.449,300,,game-0,0.500,counts",
    `2026-01-01T00:01:00.000Z,expert,,30,16,99,true,medium,lost,100,true,150,,300,2,"'=1+1,""a"";'=2",,counts`,
    "",
  ]);
});
