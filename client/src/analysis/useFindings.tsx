// Asks the server about the position on the analysis board, and says what it found.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { explanation } from "../coach/explanation";
import type { Page } from "../coach/pages";
import { analysisPath, requestOf } from "../coach/positions";
import { isOpen, symbolAt } from "../engine/symbols";
import { openFile } from "../files/openFile";
import { PasteDialog } from "../files/PasteDialog";
import type { View } from "../game/screen/state";
import { Refusal } from "../platform/api/call";
import { fetchAnalysis } from "../platform/api/coach";
import type { Cell } from "../platform/api/types";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { FileButton } from "../ui/files";
import { useAnswer } from "../ui/hooks";
import type { Editor } from "./editing";
import { cellPages, clashPage, numberPage, overviewPages } from "./findings";
import { SizeDialog } from "./SizeDialog";

const EXAMPLE = analysisPath(
  [
    ".........",
    "112......",
    "001......",
    "001111...",
    "000001...",
    "011101...",
    "01.212...",
    "012......",
    "001......",
  ],
  10,
);

export const isBlank = (grid: string[]) => !/\d/.test(grid.join(""));

function withLinks({ note, ...view }: View, links: ComponentChildren): View {
  return {
    ...view,
    note: (
      <>
        {note}
        <span class="links">{links}</span>
      </>
    ),
  };
}

const link = (text: string, onClick: () => void) => (
  <Button kind="link" onClick={onClick}>
    {text}
  </Button>
);

function WaysIn() {
  return (
    <>
      <FileButton kind="link" onFile={openFile}>
        {t("analyse-open")}
      </FileButton>
      {link(t("paste-position"), () => showDialog(<PasteDialog />))}
      {link(t("analyse-example"), () => navigate(EXAMPLE))}
    </>
  );
}

/** What there is to say and to draw: about the cell that is `asked`, or else the whole position. */
export function useFindings(
  editor: Editor,
  asked: Signal<Cell | null>,
  page: Signal<number>,
): View {
  const position = editor.position.value;
  const { grid } = position;
  const cell = asked.value && symbolAt(grid, asked.value) ? asked.value : null;
  const request = { ...requestOf(position), best_guess: true };
  const key = JSON.stringify(request);
  const whole = useAnswer(isBlank(grid) && !cell ? null : key, () => fetchAnalysis(request));
  const about = whole.answer && cell && !isOpen(symbolAt(grid, cell)) ? cell : null;
  const one = useAnswer(about && `${key}${about.x},${about.y}`, () =>
    fetchAnalysis({ ...request, about: about ?? undefined }),
  );
  const shown = (...pages: Page[]) => explanation(pages, page, grid);
  const showAll = () => {
    asked.value = null;
  };
  const resize = () => showDialog(<SizeDialog editor={editor} />);

  if (isBlank(grid) && !cell) {
    const note = t(editor.isLinkDamaged.value ? "analyse-bad-link" : "analyse-blank");
    return withLinks({ note }, <WaysIn />);
  }
  const { answer, error, offline } = about ? one : whole;
  if (error instanceof Refusal && error.problem.code === "impossible-position") {
    const numbers = error.problem.cells ?? [];
    const view = shown(clashPage(numbers, position));
    return numbers.length ? view : withLinks(view, link(t("analyse-change-mines"), resize));
  }
  if (!answer) {
    const text = error?.message ?? t(offline ? "analyse-offline" : "thinking");
    // The odds stay while a cell is asked about, so that the board changes only once.
    return shown({ text, odds: whole.answer?.odds, marks: cell ? [["asked", [cell]]] : [] });
  }
  if (cell) {
    const view = shown(...(about ? cellPages(answer, grid) : [numberPage(cell, position)]));
    return withLinks(view, link(t("analyse-whole-answer"), showAll));
  }
  const view = shown(...overviewPages(answer, grid, editor.move.value));
  const needsTotal = answer.conclusion.kind === "needs-total";
  return needsTotal ? withLinks(view, link(t("analyse-give-total"), resize)) : view;
}
