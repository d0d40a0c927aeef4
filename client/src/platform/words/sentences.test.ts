import { expect, test } from "vitest";
import { inTurn } from "./sentences";

test("sentences are spaced as their script has it", () => {
  expect(inTurn("It is safe.", false, "See why.")).toBe("It is safe. See why.");
  expect(inTurn("安全です。", "理由を見ます。")).toBe("安全です。理由を見ます。");
});
