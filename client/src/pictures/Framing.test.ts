import { expect, test } from "vitest";
import { Framing } from "./Framing";

const WHOLE = { left: 0, top: 0, right: 1000, bottom: 600 };
/** Nine by nine cells of 20 pixels. */
const FOUND = { box: { left: 100, top: 200, right: 280, bottom: 380 }, columns: 9, rows: 9 };

test("an edge jumps to the lines of the reading, and the counts follow it", () => {
  const framing = new Framing(WHOLE, FOUND);
  framing.moveEdge("top", 243);
  framing.moveEdge("right", 336);
  framing.nudgeEdge("left", -1, false);
  const box = { left: 80, top: 240, right: 340, bottom: 380 };
  expect(framing.frame.value).toEqual({ box, columns: 13, rows: 7 });
});

test("an edge can still be put between those lines", () => {
  const framing = new Framing(WHOLE, FOUND);
  framing.moveEdge("left", 109);
  framing.nudgeEdge("top", 1, true);
  expect(framing.frame.value.box).toMatchObject({ left: 109, top: 201 });
});

test("once a count is given, edges move freely and the count stays", () => {
  const framing = new Framing(WHOLE, FOUND);
  framing.setColumns(18);
  framing.moveEdge("right", 283);
  expect(framing.frame.value).toEqual({ box: { ...FOUND.box, right: 283 }, columns: 18, rows: 18 });
});

test("a frame is drawn from any corner, and its cells are square until the rows are given", () => {
  const framing = new Framing(WHOLE, null);
  framing.draw({ x: 700, y: 420 }, { x: 100, y: 100 });
  framing.setColumns(30);
  const box = { left: 100, top: 100, right: 700, bottom: 420 };
  expect(framing.frame.value).toEqual({ box, columns: 30, rows: 16 });
  framing.setRows(12);
  framing.setColumns(24);
  expect(framing.frame.value).toEqual({ box, columns: 24, rows: 12 });
});

test("a frame stays inside the picture, keeps an area, and has no more cells than a position", () => {
  const framing = new Framing(WHOLE, null);
  framing.draw({ x: -50, y: -50 }, { x: 2000, y: 2000 });
  framing.draw({ x: 5, y: 5 }, { x: 300, y: 6 });
  framing.setColumns(999);
  expect(framing.frame.value).toEqual({ box: WHOLE, columns: 50, rows: 30 });
  framing.moveEdge("left", 5000);
  expect(framing.frame.value.box.left).toBe(992);
});
