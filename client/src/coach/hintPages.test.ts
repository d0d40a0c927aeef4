import { afterEach, expect, test, vi } from "vitest";
import { reply } from "../../checks/world";
import type { Analysis, AnalysisRequest, Cell, Step } from "../platform/api/types";
import { loadLanguage } from "../platform/words/words";
import { fetchAdvice, offlinePage } from "./hintPages";
import type { HintRequest } from "./positions";

const POSITION = { grid: ["00000", "00000", "11211", ".....", "....."], mine_count: 3 };
const [LEFT, MIDDLE, RIGHT] = [0, 2, 4].map((x) => ({ x, y: 3 })) as [Cell, Cell, Cell];

const frees = (cell: Cell): Step[] => [
  {
    technique: "pair",
    clues: [{ x: cell.x, y: 2 }],
    safe: [cell],
    mines: [],
    text: `frees ${cell.x}`,
    reason: { kind: "pair-safe", counts: {} },
  },
];

/** A server whose own hint is the left cell, and which proves any cell that it is asked about. */
function serveAnalysis(differences: Partial<Analysis> = {}) {
  const fetch = vi.fn(async (_url: string, { body }: RequestInit) => {
    const { about }: AnalysisRequest = JSON.parse(body as string);
    return reply(200, {
      ...{ exact: true, safe: [LEFT, MIDDLE, RIGHT], mines: [], wrong_flags: [] },
      hint: { cell: LEFT, proven: true, risk: 0, steps: frees(LEFT) },
      about: about && { cell: about, verdict: "safe", steps: frees(about) },
      ...differences,
    });
  });
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

const wordsOf = async (request: Partial<HintRequest> = {}) =>
  (await fetchAdvice({ ...POSITION, ...request })).pages.map(({ text }) => text);

afterEach(() => loadLanguage("en"));

test("the nearest wrong flag gets its own proof, before the hint", async () => {
  serveAnalysis({ wrong_flags: [MIDDLE, RIGHT] });
  expect(await wordsOf({ near: { x: 4, y: 4 } })).toEqual([
    expect.stringContaining("At least 2 flags are wrong"),
    "frees 4",
    expect.stringContaining("The highlighted number proves a cell safe"),
    "frees 0",
  ]);
});

test("a wrong flag on the hint's own cell is proven once", async () => {
  serveAnalysis({ wrong_flags: [LEFT] });
  expect(await wordsOf()).toEqual([expect.stringContaining("flag is wrong"), "frees 0"]);
});

test("a wrong flag's proof that frees the hint's cell too is told once", async () => {
  const steps = frees(LEFT).map((step) => ({ ...step, safe: [LEFT, MIDDLE] }));
  serveAnalysis({
    wrong_flags: [MIDDLE],
    hint: { cell: LEFT, proven: true, risk: 0, steps },
    about: { cell: MIDDLE, verdict: "safe", risk: 0, example: null, steps },
  });
  expect(await wordsOf()).toEqual([expect.stringContaining("flag is wrong"), "frees 0"]);
});

test("a hint keeps to its cell when another has become simpler", async () => {
  serveAnalysis();
  expect((await wordsOf({ about: RIGHT })).at(-1)).toBe("frees 4");
});

test.each([
  ["least-risky", 0.2, "This is the best guess: its chance of a mine is 20%."],
  ["searched", 0.2, "This is the best guess: its chance of a mine is 20%."],
  ["follow-up", 0.25, "is 25% and another cell’s is 20%, but this one is more likely to show"],
  ["coin-flip", 0.5, "a coin flip that no number will ever settle, so take it now"],
  ["coin-flip", 0.2, "This is the best guess: its chance of a mine is 20%."],
  ["coin-flip", 1 / 3, "This is the best guess. Its chance of a mine is 33% and another"],
] as const)("a guess that is %s at a risk of %d says why", async (reason, risk, words) => {
  serveAnalysis({
    hint: { cell: LEFT, proven: false, risk: 0.2, steps: [] },
    best_guess: { cell: RIGHT, risk, reason, win_chance: null },
  });
  const { pages } = await fetchAdvice(POSITION);
  expect(pages).toMatchObject([{ text: expect.stringContaining(words), focus: [RIGHT] }]);
});

test("the server is asked in the page's language", async () => {
  const fetch = serveAnalysis();
  await loadLanguage("de");
  vi.stubGlobal("reportError", () => {});
  await wordsOf();
  vi.unstubAllGlobals();
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(["/v1/analysis?lang=de"]);
});

test("with no network, a hint is a certain cell, a wrong flag, or neither", () => {
  const page = (grid: string[], mine_count = 3) => offlinePage({ grid, mine_count, near: RIGHT });
  expect(page(POSITION.grid).marks).toEqual([["safe", [RIGHT]]]);
  expect(page(POSITION.grid.with(3, "....F")).marks).toEqual([["wrong", [RIGHT]]]);
  expect(page(["1.", ".."], 1)).toMatchObject({
    text: expect.stringMatching(/^No cell/),
    marks: [],
  });
});
