// What a puzzle or a lesson says about the cell that was tapped.

import type { Mark } from "../board/overlay";
import { aboutPages, type Page, pageOf } from "../coach/pages";
import { symbolAt } from "../engine/symbols";
import { fetchAnalysis } from "../platform/api/coach";
import type { Analysis, Cell } from "../platform/api/types";
import { t } from "../platform/words/words";
import { useAnswer } from "../ui/hooks";

export interface Reply {
  headline: string;
  tone?: "good" | "bad";
  pages: Page[];
}

interface Position {
  grid: string[];
  mine_count: number;
}

/** What the coach knows of a cell: undefined while it is being asked, and null if it cannot say. */
export type About = Analysis["about"] | undefined;

export function useAbout({ grid, mine_count }: Position, cell: Cell | null): About {
  const ask = () => fetchAnalysis({ grid, mine_count, about: cell });
  const { answer, offline, error } = useAnswer(cell && JSON.stringify([grid, cell]), ask);
  if (offline || error || answer?.about?.verdict === "unknown") return null;
  return answer?.about;
}

/** A proof marks several cells alike, so the one that was tapped keeps its marks on every page. */
export function marking(pages: Page[], cell: Cell, ...marks: Mark[]): Page[] {
  const added = marks.map((mark): [Mark, Cell[]] => [mark, [cell]]);
  return pages.map((page) => ({ ...page, marks: [...(page.marks ?? []), ...added] }));
}

/** The proof of this very cell, or mines that fit every number with one on it. Else `fallback`. */
export function replyAbout(grid: string[], cell: Cell, about: About, fallback: string): Reply {
  // These flags are certain, and would look doubted if the example dimmed them.
  const example = about?.example?.filter((mine) => symbolAt(grid, mine) !== "F") ?? null;
  const pages = about
    ? aboutPages({ ...about, example }, grid)
    : [pageOf(about === null ? fallback : t("thinking"), ["wrong", [cell]])];
  if (symbolAt(grid, cell) === "F") {
    // A cross or a red tile would call the flag wrong, so it gets a plain ring.
    return { headline: t("answer-flag"), pages: marking(pages, cell, "move") };
  }
  if (about?.verdict === "mine") {
    // The headline calls it a mine on every page, so every page draws one.
    const mined = marking(pages, cell, "mine", "asked");
    return { headline: t("answer-mine"), tone: "bad", pages: mined };
  }
  const headline = t(about ? "answer-uncertain" : "answer-wrong");
  return { headline, tone: "bad", pages: marking(pages, cell, "asked") };
}
