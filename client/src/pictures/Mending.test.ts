import { expect, test } from "vitest";
import { draftOf, positionOfDraft, totalOf } from "./draft";
import { Mending } from "./Mending";

const READING = {
  grid: ["1771", "F..?"],
  looks: [
    [0, 1, 1, 0],
    [2, 3, 3, 4],
  ],
  box: { left: 0, top: 0, right: 80, bottom: 40 },
  cut: [],
  likely_mine_count: null,
  doubtful: [
    { x: 0, y: 1 },
    { x: 1, y: 0 },
    { x: 2, y: 0 },
  ],
  sure: false,
};

test("the doubtful cells come one after another, and a correction is offered for lookalikes", () => {
  const mending = new Mending(draftOf(READING));
  mending.selectDoubtful();
  mending.choose("F");
  expect(mending.selected.value).toEqual([{ x: 1, y: 0 }]);
  mending.choose("2");
  expect([mending.selected.value, mending.lookalikes.value]).toEqual([[], [{ x: 2, y: 0 }]]);
  expect(mending.draft.value.grid).toEqual(["1271", "F..."]);
  mending.mendLookalikes();
  expect(mending.draft.value).toMatchObject({ grid: ["1221", "F..."], doubtful: [] });
  expect(mending.lookalikes.value).toEqual([]);
});

test("an offer that is turned down changes nothing more", () => {
  const mending = new Mending(draftOf(READING));
  mending.set([{ x: 1, y: 1 }], "0");
  mending.select(null);
  mending.mendLookalikes();
  expect(mending.draft.value.grid).toEqual(["1771", "F0.."]);
});

test("a drag adds cells to the selected one, and the offer covers the looks of them all", () => {
  const mending = new Mending(draftOf({ ...READING, doubtful: [] }));
  mending.select({ x: 0, y: 0 });
  for (const x of [0, 1, 0]) mending.selectToo({ x, y: 0 });
  expect(mending.selected.value).toHaveLength(2);
  mending.choose("3");
  expect(mending.draft.value.grid).toEqual(["3371", "F..."]);
  mending.mendLookalikes();
  expect(mending.draft.value.grid).toEqual(["3333", "F..."]);
});

test.each([
  ["", "unknown"],
  ["2", 3],
  ["-1", 0],
  ["-2", "impossible"],
  ["8", "impossible"],
  ["1.5", "impossible"],
])("a counter of %j and one flag give a total of %s", (mines, total) => {
  expect(totalOf({ ...draftOf(READING), mines })).toBe(total);
});

test("a standard size has its usual total, on its side too, but only while no side is cut", () => {
  const grid = Array(30).fill("F".padEnd(16, "."));
  const mending = new Mending(draftOf({ ...READING, grid, cut: ["top"] }));
  expect(positionOfDraft(mending.draft.value)).toEqual({ grid, cut: ["top"], mineCount: null });
  mending.toggleSide("top");
  expect(positionOfDraft(mending.draft.value)).toEqual({ grid, cut: [], mineCount: 99 });
});
