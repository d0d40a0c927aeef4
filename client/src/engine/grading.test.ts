import { expect, test } from "vitest";
import { seeded } from "../../tools/seeded";
import { deal } from "./dealer";
import { gradeOf } from "./grading";

test.each(["easy", "medium", "hard"])("a board that was dealt as %s is graded so", (grade) => {
  const [size, start] = [
    { width: 16, height: 16, mine_count: 40 },
    { x: 3, y: 4 },
  ];
  const { mines } = deal({ size, start, noGuess: true, grade }, seeded(1));
  expect(gradeOf({ ...size, mines }, start)).toBe(grade);
});

test("a board that ends in a coin flip has no grade", () => {
  const layout = { width: 5, height: 2, mines: [{ x: 4, y: 0 }] };
  expect(gradeOf(layout, { x: 0, y: 0 })).toBeNull();
});
