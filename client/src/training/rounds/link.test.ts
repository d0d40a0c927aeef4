import { expect, test } from "vitest";
import { seeded } from "../../../tools/seeded";
import { THEMES } from "../../coach/themes";
import { parsePuzzles, puzzlesText } from "./link";
import type { Position } from "./puzzles";

const random = seeded(1);
const oneOf = <Item>(items: ArrayLike<Item>) => items[Math.floor(random() * items.length)] as Item;

function positionWith(symbols: string): Position {
  const row = () => Array.from({ length: 7 }, () => oneOf(symbols)).join("");
  const grid = Array.from({ length: 7 }, row);
  return { theme: oneOf(THEMES), mine_count: 1 + Math.floor(random() * 28), grid };
}

test("any positions come back from their link, which has only letters and digits", () => {
  for (const symbols of ["0", "F", ...Array(50).fill("012345678.F")]) {
    const positions = Array.from({ length: 5 }, () => positionWith(symbols));
    const text = puzzlesText(positions);
    expect(text).toMatch(/^[0-9a-z]{177}$/);
    expect(parsePuzzles(text)).toEqual(positions);
  }
});

test("a link that has been sent stays the same puzzle", () => {
  const grid = ["0000000", "0000000", "1121100", "....100", "....211", "....F..", "......."];
  expect(parsePuzzles("11380000000000gccsjd31wvgrto7q4cxbe82")).toEqual([
    { theme: "1-2-1", mine_count: 8, grid },
  ]);
});

test("a link that is cut anywhere is refused, and one with a full stop after it opens", () => {
  const text = puzzlesText([positionWith("01.F"), positionWith("01.F")]);
  for (let length = 0; length < text.length; length++) {
    expect(parsePuzzles(text.slice(0, length))).toBeNull();
  }
  expect(parsePuzzles(`${text}).`)).toHaveLength(2);
});

test.each([
  ["a later version", `2100${"0".repeat(33)}`],
  ["no such theme", `11z1${"0".repeat(33)}`],
  ["more than 49 cells", `1101${"z".repeat(33)}`],
  ["no puzzle", "10"],
  ["21 puzzles", `1l${"0".repeat(21 * 35)}`],
])("a link with %s is refused", (_, text) => {
  expect(parsePuzzles(text)).toBeNull();
});
