import type { Signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTurned, type Overlay } from "../board/overlay";
import { Button } from "../ui/Button";
import { Note } from "../ui/Note";
import { words } from "../words/common";
import type { Page } from "./pages";

const MOST_SPOKEN = 8;
const LONG_TEXT = 150;

/** Keeps `shown` drawn on the board while the component lives. */
export function useOverlay(overlay: Signal<Overlay>, shown: Overlay | undefined): void {
  useLayoutEffect(() => {
    overlay.value = shown ?? {};
    return () => {
      if (overlay.peek() === shown) overlay.value = {};
    };
  }, [overlay, shown]);
}

/** Where the highlighted cells are, for those who cannot see them. */
export function Places({ marks = [], grid }: { marks: Overlay["marks"]; grid: string[] }) {
  const turned = isTurned(grid);
  const sentences = marks
    .filter(([mark, cells]) => mark !== "known" && cells.length)
    .map(([mark, cells]) => {
      const places = cells
        .slice(0, MOST_SPOKEN)
        .map(({ x, y }) => (turned ? words.place(x, y) : words.place(y, x)));
      return ` ${words.marks[mark]}: ${places.join("; ")}.`;
    });
  return <span class="visually-hidden">{[...new Set(sentences)].join("")}</span>;
}

interface ExplanationProps {
  pages: Page[];
  grid: string[];
  overlay: Signal<Overlay>;
  /** Lets another button turn the pages too. */
  turn?: [number, (page: number) => void];
}

export function Explanation({ pages, grid, overlay, turn }: ExplanationProps) {
  const own = useState(0);
  const [wanted, setPage] = turn ?? own;
  const index = wanted % pages.length;
  const page = pages[index];
  useOverlay(overlay, page);
  const pager = pages.length > 1 && (
    <div class="pager">
      <Button
        kind="plain"
        icon="next"
        label={words.nextStep}
        disabled={index === pages.length - 1}
        onClick={() => setPage(index + 1)}
      />
      <span>{words.stepOf(index + 1, pages.length)}</span>
      <Button
        kind="plain"
        icon="back"
        label={words.previousStep}
        disabled={index === 0}
        onClick={() => setPage(index - 1)}
      />
    </div>
  );
  return (
    <Note after={pager}>
      <span class={page && page.text.length > LONG_TEXT ? "long" : ""}>{page?.text}</span>
      <Places marks={page?.marks} grid={grid} />
    </Note>
  );
}
