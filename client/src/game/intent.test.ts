import { expect, test } from "vitest";
import { minesProvenBy } from "./intent";

const CORNER = { x: 0, y: 0 };

test.each([
  ["all of its closed neighbours", ["2.", "2."], ["1,0", "1,1"]],
  ["those not yet flagged", ["2F", "2."], ["1,1"]],
  ["a question mark too", ["1?", "11"], ["1,0"]],
  ["none if there are more closed cells than mines", ["1.", "1."], []],
  ["none if a flag makes them too many", ["2F", ".."], []],
  ["none while a neighbour waits for the referee", ["1.", "P1"], []],
  ["none if it is no number", ["..", ".."], []],
])("a number proves %s", (_, grid, mines) => {
  expect(minesProvenBy(grid, CORNER).map(({ x, y }) => `${x},${y}`)).toEqual(mines);
});
