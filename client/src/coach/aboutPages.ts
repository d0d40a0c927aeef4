import { around, symbolAt } from "../engine/symbols";
import type { Analysis } from "../platform/api/types";
import { t } from "../platform/words/words";
import { percentOf } from "../ui/format";
import { nearestFirst } from "./nearness";
import { type Page, pageOf, proofPages } from "./pages";

export type About = NonNullable<Analysis["about"]>;

/** Why one cell of `grid` is safe, is a mine, or could be one. There is always a page. */
export function aboutPages(about: About, grid: string[], exampleText?: string): Page[] {
  const { cell, verdict, risk, steps, example } = about;
  if (steps.length) return proofPages(cell, steps, grid);
  if (verdict === "safe") return [pageOf(t("about-start"), ["safe", [cell]])];
  if (!example || risk === null) return [pageOf(t("too-tangled"), ["move", [cell]])];
  const text = exampleText ?? t("about-example", { percent: percentOf(risk) });
  // The example covers the whole board, but the doubt is about the numbers around the cell.
  const focus = [cell, ...around(cell).filter((near) => symbolAt(grid, near))];
  // A screen reader tells only the first few places.
  const mines = nearestFirst(example, cell);
  return [{ ...pageOf(text, ["example", mines], ["asked", [cell]]), focus }];
}
