import { expect, test } from "vitest";
import { seededRandom } from "../../checks/world";
import { cleanName, NAME_BYTES, nameForChat } from "./names";

test.each([
  ["  Ann \t Lee\n", "Ann Lee"],
  ["Bo\n1. Eve 0:00.1", "Bo 1. Eve 0:00.1"],
  ["a\u2028b\u0085c\u0000", "a bc"],
  ["\u202eevE\u2069\u200f", "evE"],
  ["\ud83dAnn", "Ann"],
  ["<b>Ann</b>", "<b>Ann</b>"],
  ["👩‍👩‍👧", "👩‍👩‍👧"],
  ["Александра Иванова", "Александра И"],
  ["一二三四五六七八九", "一二三四五六七八"],
  ["a😀😀😀😀😀😀", "a😀😀😀😀😀"],
])("the name %j is kept as %j", (typed, kept) => expect(cleanName(typed)).toBe(kept));

test("a clean name fits, and every device that passes it on leaves it as it is", () => {
  const random = seededRandom(1);
  const parts = [..."a é李\n\u00a0\ufeff\u200b\u202e\u0301😀", "\ud83d", "\ude00"];
  for (let tried = 0; tried < 2000; tried++) {
    const typed = Array.from({ length: 20 }, () => parts[Math.floor(random() * parts.length)]);
    const name = cleanName(typed.join(""));
    const bytes = new TextEncoder().encode(name);
    expect(bytes.length).toBeLessThanOrEqual(NAME_BYTES);
    expect(cleanName(new TextDecoder().decode(bytes))).toBe(name);
  }
});

test("in a chat, a name is no link, pings nobody, and keeps its direction to itself", () => {
  expect(nameForChat("Ann L.")).toBe("Ann L.");
  expect(nameForChat("http://evil.example")).not.toMatch(/:\/|l\.e/);
  expect(nameForChat("@everyone")).not.toMatch(/@e/);
  expect(nameForChat("דנה")).toBe("\u2068דנה\u2069");
});
