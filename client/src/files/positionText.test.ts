import { expect, test } from "vitest";
import { analysisPath, positionPath } from "../coach/positions";
import { decodeText, positionText, readPosition } from "./positionText";

const grid = ["0012F", "112..", "....."];
const POSITION = { grid, mineCount: 4, cut: [] };
const NO_TOTAL = { mineCount: null, cut: [], omitsTotal: true };
const MINE = "5x3x4\n0012F\n112HH\nHHHHH\n";

test.each([
  ["JSMinesweeper's own", MINE],
  ["our notation under a size", "5x3x4\n0012F\n112.?\n..X.."],
  ["lower case", MINE.toLowerCase()],
  ["upper case", MINE.toUpperCase()],
  ["underscores", MINE.replaceAll("H", "_")],
  ["hashes", MINE.replaceAll("H", "#")],
  ["spaces", "5 x 3 x 4\n  0 0 1 2 F \n1  1  2 H H\nH H H H H"],
  ["commas", "5x3x4,,,,\n0,0,1,2,F\n1, 1, 2, H, H,\nH,H,H,H,H\n,,,,\n"],
  ["tabs", "5x3x4\t\t\t\t\n0\t0\t1\t2\tF\n1\t1\t2\tH\tH\nH\tH\tH\tH\tH"],
  ["quoted cells", '"5x3x4"\n"0";"0";"1";"2";"F"\n"1";"1";"2";"H";"H"\n"H";"H";"H";"H";"H"'],
  ["CRLF and blank lines", `\ufeff\r\n${MINE.replaceAll("\n", "\r\n \r\n")}`],
  ["CR", MINE.replaceAll("\n", "\r")],
  ["a title and a chat's fence", `Where next?\n\`\`\`text\n${MINE}\`\`\``],
  ["a phone's ellipsis, and wide digits", "5×3/4\n００１２Ｆ\n112..\n….."],
  ["a request to the API", JSON.stringify({ grid, mine_count: 4 }, null, 2)],
  ["a fenced one", `\`\`\`json\n${JSON.stringify({ grid, mine_count: "4" })}\n\`\`\``],
  ["keycaps and emoji", "5x3x4\n0️⃣0️⃣1️⃣2️⃣🚩\n1️⃣1️⃣2️⃣⬜️⬜\n⬜⬜⬜⬜⬜"],
  ["a chat's spoilers", "5x3x4\n||0️⃣|| ||0️⃣|| 1️⃣ 2️⃣ 🚩\n1️⃣ 1️⃣ 2️⃣ 🟦 🟦\n🟦 🟦 🟦 🟦 🟦"],
  ["spaces of no width", MINE.replaceAll("H", "H\u200b")],
  ["dashes, and m for a mine", "5x3x4\n0012m\n112--\n-----"],
  ["a phone's long dashes", "5x3x4\n0012M\n112—\n——-"],
  ["-1 for closed", "5x3x4\n0 0 1 2 F\n1 1 2 -1 -1\n-1,-1,-1,-1,-1"],
  ["decimals and true minus signs", "5x3x4\n0.0,0.0,1.0,2.0,F\n[1. 1. 2. -1. -1.]\n−1 −1 −1 −1 −1"],
  ["a last comma", `{'grid': ${JSON.stringify(grid)}, 'mine_count': 4,\n}`],
  ["lists of numbers", '{"grid": [[0,0,1,2,"F"],[1,1,2,-1,-1],[-1,-1,-1,-1,-1]], "mine_count": 4}'],
  ["rules above and below", "5x3x4\n-----\n0012F\n112HH\nHHHHH\n-----"],
  ["a table", "5x3x4\n|0|0|1|2|F|\n|--|--|--|--|--|\n|1|1|2|-|-|\n|-|-|-|-|-|\n+---+"],
  ["a link that a chat escaped", "https://example.org/analyse%234%3A0012F-112%5F%5F-\\_\\_..H"],
  ["a link in a sentence", "Any move (https://example.org/analyse#4:0012F-112..-....H)?"],
  ["a link that ends a sentence", "See example.org/analyse#4:0012F-112..-....H."],
  ["a link from a review", `https://example.org${analysisPath(grid, 4, { x: 3, y: 1 })}`],
  ["a link", ` https://example.org/mines${analysisPath(grid, 4)}\n`],
])("reads %s", (_, text) => {
  expect(readPosition(text)).toEqual(POSITION);
});

test.each([
  grid.join("\n"),
  `Where next?\nsep=,\n${grid.join("\n")}`,
  `5x3\n${grid.join("\n")}`,
  "['0012F', '112..', '.....']",
])("does not make up a count of mines for %j", (text) =>
  expect(readPosition(text)).toEqual({ grid, ...NO_TOTAL }),
);

test.each([
  ["..1xx\n112xx", ["."], "."],
  ["__1HH\n112HH", ["_"], "_"],
  ["⬜⬜1️⃣🟦🟦\n1️⃣1️⃣2️⃣🟦🟦", ["⬜", "🟦"], "⬜"],
])("two symbols for closed and no 0 leave a doubt: %j", (text, doubtful, blank) => {
  expect(readPosition(text)).toEqual({ grid: ["..1..", "112.."], ...NO_TOTAL, doubtful });
  expect(readPosition(text, blank).grid).toEqual(["001..", "112.."]);
});

test("rows of dashes are closed cells where the text has no other symbol for those", () => {
  expect(readPosition("11211\n-----\n-----").grid).toEqual(["11211", ".....", "....."]);
});

test.each([
  [[], "#u:", "5x3\n0012F\n112HH\nHHHHH\n"],
  [["left", "bottom"], "#lb:", "5x3\n0012F\n112HH\nHHHHH\ncut: left, bottom\n"],
])("a position with no total and the cut %j survives a link and a copy", (cut, head, text) => {
  const position = { grid, mineCount: null, cut };
  expect(positionPath(position)).toBe(`/analyse${head}0012F-112..-....H`);
  expect(readPosition(positionPath(position))).toEqual(position);
  expect(positionText(position)).toBe(text);
  expect(readPosition(text)).toMatchObject(position);
  expect(
    readPosition(JSON.stringify({ grid, cut: cut.map((side) => side.toUpperCase()) })),
  ).toMatchObject(position);
});

test("a total is dropped where a side is cut", () => {
  expect(readPosition(`${MINE}cut: top`)).toEqual({ grid, mineCount: null, cut: ["top"] });
});

test("rows with x for a closed cell are not taken for a size", () => {
  expect(readPosition("xxxxx\n1x2x1").grid).toEqual([".....", "1.2.1"]);
});

test.each([
  ["5x3x4\n\n0012F\n112H\nHHHHH", "Line 4 has 4 cells, but the size line gives a width of 5."],
  ["0012F\n112HHH", "Line 2 has 6 cells, but the first row has 5."],
  ["5x3x4\n0012F\n112HH", "There are 2 rows, but the size line gives a height of 3."],
  ["0012F\n119HH", "Line 2 has “9”, which is not a cell."],
  ["0012F\n11💣HH", "Line 2 has “💣”, which is not a cell."],
  ["0012F\n11\x07HH", "Line 2 has “U+0007”, which is not a cell."],
  ["1 10 10\n1 10 10", "Line 1 has “10”, which is not a cell."],
  ["1 -2 -1\n1 -1 -1", "Line 1 has “-2”, which is not a cell."],
  ["02m--\n---", "Line 2 has 3 cells, but the first row has 5."],
  ["1 NaN 1 1\n1 H H 1", "Line 1 has “N”, which is not a cell."],
  ["1,,H\n1,,H", "Line 1 has an empty cell."],
  ["\t1\tH\n\t1\tH\n1\t1\tH", "Line 3 has 3 cells, but"],
  ["5x3x16\n0012F\n112HH\nHHHHH", "more mines than a 5×3 board has cells"],
  ["60x36x540\nHHH", "This position is 60×36, and the largest is 50×30."],
  ["5x3x4\n", "There are no rows of cells."],
  ["H".repeat(100_001), "far too long"],
])("names the fault in case %#", (text, cause) => {
  expect(() => readPosition(text)).toThrow(cause);
});

test("what is copied reads back, also from Notepad's UTF-16", () => {
  expect(positionText(POSITION)).toBe(MINE);
  const units = [...`\ufeff${MINE}`].map((letter) => letter.charCodeAt(0));
  expect(readPosition(decodeText(new Uint8Array(Uint16Array.from(units).buffer)))).toEqual(
    POSITION,
  );
});

test("a link does not end in a dot", () => {
  expect(analysisPath(grid, 4)).toBe("/analyse#4:0012F-112..-....H");
});
