import { expect, test } from "vitest";
import { t } from "../platform/words/words";

test("a theme's card says 1 second, and 2 seconds", () => {
  expect(t("train-form-spoken", { percent: 80, seconds: 1 })).toMatch(/ 1 second\.$/);
  expect(t("train-form-spoken", { percent: 80, seconds: 2 })).toMatch(/ 2 seconds\.$/);
});
