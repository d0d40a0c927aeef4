import { expect, test } from "vitest";
import { readBoardLink } from "./boardLink";

const LAYOUT = ["*.....", "......", "......", "..**..", ".....*"];

test.each([
  "https://llamasweeper.com/#/game/zini-explorer?b=65&m=g000o1",
  "?b=0605&m=G000O1",
  "b=65&m=g000o1",
  "Try this one (https://example.org/?m=g000o1&amp;b=65).",
])("reads %s", (text) => expect(readBoardLink(text)).toEqual(LAYOUT));

test("a standard level goes by its number, and the last digit is padded", () => {
  expect(readBoardLink(`?b=1&m=${"0".repeat(16)}g`)?.at(-1)).toBe("........*");
  const expert = readBoardLink(`?b=3&m=000000g${"0".repeat(89)}`);
  expect([expert?.length, expert?.[1]]).toEqual([16, "*".padEnd(30, ".")]);
});

test.each([
  ["?b=65&m=g000o", "cut short or damaged"],
  ["?b=65&m=g000oz", "cut short or damaged"],
  ["?b=4&m=", "cut short or damaged"],
  ["?b=x5&m=g", "cut short or damaged"],
  ["?b=44&m=g000", "This board is 4×4"],
  [`?b=6030&m=${"1".repeat(360)}`, "This board is 60×30"],
  ["?b=65&m=000000", "no mine, or no safe cell"],
])("refuses case %#", (text, cause) => expect(() => readBoardLink(text)).toThrow(cause));

test("a position is no board link", () => expect(readBoardLink("5x1x1\n1HHHH")).toBeNull());
