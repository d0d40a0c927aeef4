import { expect, test } from "vitest";
import { isFairlyTimed } from "./game";
import { goneOn } from "./goOn";
import { undealtGame } from "./levels";

test("going on keeps a challenge, is never ranked, and is not the coach's help", () => {
  const game = goneOn({
    ...undealtGame({ width: 5, height: 5, mine_count: 1 }),
    status: "lost",
    log: [["open", 0, 0, 0]],
    result: { mines: [{ x: 0, y: 0 }], bbbv: 1 },
    toBeat: 5000,
  });
  expect(game).toMatchObject({ status: "playing", log: [], toBeat: 5000, assisted: false });
  expect(isFairlyTimed(game)).toBe(false);
});
