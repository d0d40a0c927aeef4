import { expect, test } from "vitest";
import { sittingOf } from "./sitting";

const MINUTE = 60_000;
const game = (id, endedAt, more = {}) => ({
  id,
  at: endedAt * MINUTE,
  ms: MINUTE,
  level: "expert",
  status: "won",
  ...more,
});
const idsAt = (minute, ...history) =>
  sittingOf(history, "expert", minute * MINUTE).map(({ id }) => id);

test("a break of more than half an hour ends a sitting", () => {
  const history = [game("a", 0), game("b", 40), game("c", 60, { status: "lost" })];
  expect(idsAt(61, ...history)).toEqual(["b", "c"]);
  expect(idsAt(91, ...history)).toEqual([]);
});

test("a long game is no break", () => {
  expect(idsAt(60, game("a", 0), game("b", 60, { ms: 50 * MINUTE }))).toEqual(["a", "b"]);
});

test("other levels and games given up keep it going, but are not listed", () => {
  const between = [game("b", 25, { level: "beginner" }), game("c", 50, { status: "abandoned" })];
  expect(idsAt(75, game("a", 0), ...between, game("d", 75))).toEqual(["a", "d"]);
});
