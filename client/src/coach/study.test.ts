import { expect, test } from "vitest";
import { wonGame } from "../../checks/past";
import { studyOf } from "./study";

test("a review gives each technique's time, with the flags on the way to a move", () => {
  const moves = [
    { verdict: "no-effect" },
    { verdict: "proven", technique: "single" },
    { verdict: "mark" },
    { verdict: "proven", technique: "pair", pattern: "1-2" },
    { verdict: "avoidable-guess" },
    { verdict: "proven", technique: "single" },
    { verdict: "proven", technique: "single" },
  ];
  const { log, board } = wonGame("a");
  const waste = { no_effect: [], unused_flags: [], undone: [] };
  const { costs, ...study } = studyOf(log, { moves, waste, missed_chords: [], bbbv: 9 }, board);
  expect(study).toEqual({
    reveals: 5,
    avoidable: 1,
    thinking: { "1-2": [1, 2000], single: [2, 2000] },
  });
});
