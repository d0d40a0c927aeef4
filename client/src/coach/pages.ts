// An explanation is a few pages, each with its words and what it highlights.

import type { Overlay } from "../board/overlay";
import { around, includes, nearestFirst, symbolAt } from "../engine/symbols";
import type { Analysis, Cell, Step } from "../platform/api/types";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { percentOf } from "../ui/format";

const TECHNIQUES = ["single", "pair", "frontier", "count"];

export interface Page extends Overlay {
  /** A sentence in bold, before the text. */
  headline?: string;
  text: string;
}

/** Every marked cell is brought into view. The last mark is on top, and matters most. */
export function pageOf(text: string, ...marks: NonNullable<Overlay["marks"]>): Page {
  return { text, marks, focus: marks.toReversed().flatMap(([, cells]) => cells) };
}

/** Steps that only find mines already flagged tell the player nothing new. */
export function withoutFlagged(steps: Step[], grid: string[]): Step[] {
  const isFlagged = (cell: Cell) => symbolAt(grid, cell) === "F";
  return steps.filter(
    (step, index) => index === steps.length - 1 || step.safe.length || !step.mines.every(isFlagged),
  );
}

export function proofPages(cell: Cell, steps: Step[], grid: string[]): Page[] {
  const isMine = includes(steps.at(-1)?.mines ?? [], cell);
  return withoutFlagged(steps, grid).map((step) => {
    const touched = step.clues.flatMap(around);
    const isCounted = (each: Cell) => step.technique === "count" && symbolAt(grid, each) !== "F";
    // Of what earlier steps found, only what this one rests on is shown again.
    const earlier = (found: "mines" | "safe") =>
      steps
        .slice(0, steps.indexOf(step))
        .flatMap((each) => each[found])
        .filter((each) => isCounted(each) || includes(touched, each));
    return pageOf(
      step.text,
      ["known", earlier("mines")],
      ["safe", [...step.safe, ...earlier("safe")]],
      ["mine", step.mines],
      ["clue", step.clues],
      // Until its own step, a mine in question must not look like the one that this step finds.
      [isMine ? (step === steps.at(-1) ? "mine" : "asked") : "safe", [cell]],
    );
  });
}

export type About = NonNullable<Analysis["about"]>;

/** Why one cell of `grid` is safe, is a mine, or could be one. There is always a page. */
export function aboutPages(about: About, grid: string[], exampleText?: string): Page[] {
  const { cell, verdict, risk, steps, example } = about;
  if (steps.length) return proofPages(cell, steps, grid);
  if (verdict === "safe") return [pageOf(t("about-start"), ["safe", [cell]])];
  if (!example) return [pageOf(t("too-tangled"), ["move", [cell]])];
  const text =
    exampleText ??
    (risk === null ? t("about-no-odds") : t("about-example", { percent: percentOf(risk) }));
  // The example covers the whole board, but the doubt is about the numbers around the cell.
  const focus = [cell, ...around(cell).filter((near) => symbolAt(grid, near))];
  // A screen reader tells only the first few places.
  const mines = nearestFirst(example, cell);
  return [{ ...pageOf(text, ["example", mines], ["asked", [cell]]), focus }];
}

export interface Proof {
  cell: Cell;
  steps: Step[];
}

/** A run is many easy steps, and stands for none. */
function hardestOf(steps: Step[]): Step | undefined {
  const rank = (step: Step) => 2 * TECHNIQUES.indexOf(step.technique) + Number(!!step.pattern);
  const own = steps.filter(({ reason }) => !reason?.kind.startsWith("run"));
  return own.sort((a, b) => rank(a) - rank(b)).at(-1);
}

function sightText({ technique, pattern, reason }: Step): string {
  if (!pattern) return t(`sight-${technique}`);
  return t(reason?.disguised ? "sight-disguised" : "sight-pattern", { pattern });
}

/** A claim and what shows it, and then its proof. `known` has a flag on each mine that needs none. */
export function claimPages(
  claim: string,
  { cell, steps }: Proof,
  known: string[],
  mark: "safe" | "mine",
) {
  const hardest = hardestOf(withoutFlagged(steps, known));
  const text = hardest ? inTurn(claim, sightText(hardest)) : t("about-start");
  const lead = pageOf(text, ["clue", hardest?.clues ?? []], [mark, [cell]]);
  return { pages: [lead, ...proofPages(cell, steps, known)], sight: hardest };
}
