import { expect, test } from "vitest";
import { t } from "../../platform/words/words";

test("a lost game may be someone else's recording, so its reasons do not speak of you", () => {
  const values = { percent: 50, best: 40, played: 30 };
  for (const id of ["uncertain-forced", "uncertain-avoidable", "was-missed", "better-guess-wins"]) {
    expect(t(id, values)).not.toMatch(/\byou/i);
  }
});
