import { expect, test } from "vitest";
import type { Theme } from "../coach/themes";
import { store } from "../platform/storage/store";
import { countTry, formOf, leaningPick } from "./progress";
import { TRAINING } from "./stored";

function sharesOf(themes: Theme[]): number[] {
  const picks = Array.from({ length: 100 }, (_, at) => leaningPick(themes, at / 100));
  return themes.map((theme) => picks.filter((pick) => pick === theme).length);
}

test("totals count every try, and the form only the last twenty", () => {
  for (const ms of [...Array(5).fill(null), ...Array(18).fill(4000), 9e9, null])
    countTry("1-2", ms);
  expect(formOf("1-2")).toEqual({ tried: 25, solved: 19, accuracy: 0.95, ms: 4000 });
});

test("mixed leans to misses most, then to slow solves, and leaves no theme out", () => {
  countTry("single", 2000);
  countTry("1-1", 40_000);
  countTry("count", null);
  const [quick = 0, slow = 0, missed = 0] = sharesOf(["single", "1-1", "count"]);
  expect([quick > 0, slow > 2 * quick, missed > 2 * slow]).toEqual([true, true, true]);
  expect(quick + slow + missed).toBe(100);
});

test("two puzzles solved on one device and three on another merge to five", () => {
  const solvedOnNewDevice = (count) => {
    for (const key of store.disk.keys()) store.disk.write(key, null);
    for (let solved = 0; solved < count; solved++) countTry("single", 1000);
    return store.slot(TRAINING.progress, "training:progress").read();
  };
  const merged = TRAINING.progress.merge(solvedOnNewDevice(2), solvedOnNewDevice(3));
  expect(merged.single.solved).toBe(5);
});
