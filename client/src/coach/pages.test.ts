import { expect, test } from "vitest";
import type { Step } from "../platform/api/types";
import { proofPages } from "./pages";

const findsMine = (x: number): Step => ({
  technique: "single",
  clues: [{ x, y: 0 }],
  safe: [],
  mines: [{ x, y: 1 }],
  text: `mine ${x}`,
  reason: { kind: "full", counts: {} },
});
const target = { x: 9, y: 1 };
const conclusion = { ...findsMine(8), safe: [target], mines: [], text: "safe" };
const proof = [findsMine(0), findsMine(4), findsMine(7), conclusion];

const pagesWith = (marks: string) => proofPages(target, proof, ["", marks]);

test("steps that only find flagged mines are left out", () => {
  expect(pagesWith("F......F..").map(({ text }) => text)).toEqual(["mine 4", "safe"]);
});

test("a page shows again only the earlier mines that its numbers touch", () => {
  expect(pagesWith("..........").at(-1)?.marks).toContainEqual(["known", [{ x: 7, y: 1 }]]);
});

test("a count shows again every mine that it has found, but for those with a flag", () => {
  const counted = [...proof.slice(0, -1), { ...conclusion, technique: "count" as const }];
  const { marks } = proofPages(target, counted, ["", "F........."]).at(-1) ?? {};
  expect(marks).toContainEqual(["known", [4, 7].map((x) => ({ x, y: 1 }))]);
});

test("a page asks for every marked cell to be in view, and for the proven one first", () => {
  for (const { marks = [], focus = [] } of pagesWith("..........")) {
    expect(focus[0]).toEqual(target);
    expect(focus).toEqual(expect.arrayContaining(marks.flatMap(([, cells]) => cells)));
  }
});
