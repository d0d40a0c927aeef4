// Asks the server about the position on the analysis board, and says what it found.
import type { Signal } from "@preact/signals";
import { explanation } from "../coach/explanation";
import type { Page } from "../coach/pages";
import { analysisPath } from "../coach/positions";
import { isOpen, symbolAt } from "../engine/symbols";
import { PasteDialog } from "../files/PasteDialog";
import type { View } from "../game/screen/state";
import { Refusal } from "../platform/api/call";
import { fetchAnalysis } from "../platform/api/coach";
import type { Cell } from "../platform/api/types";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { useAnswer } from "../ui/hooks";
import type { Editor } from "./editing";
import { cellPages, clashPage, numberPage, overviewPage } from "./findings";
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

function withLinks({ note, ...view }: View, ...links: [string, () => void][]): View {
  const buttons = links.map(([text, onClick]) => (
    <Button key={text} kind="link" onClick={onClick}>
      {text}
    </Button>
  ));
  return {
    ...view,
    note: [
      note,
      <span key="links" class="links">
        {buttons}
      </span>,
    ],
  };
}

/** What there is to say and to draw: about the cell that is `asked`, or else the whole position. */
export function useFindings(
  editor: Editor,
  asked: Signal<Cell | null>,
  page: Signal<number>,
): View {
  const position = editor.position.value;
  const { grid, mineCount } = position;
  const cell = asked.value && symbolAt(grid, asked.value) ? asked.value : null;
  const request = { grid, mine_count: mineCount, best_guess: true };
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

  if (isBlank(grid) && !cell) {
    return withLinks(
      { note: t(editor.isLinkDamaged.value ? "analyse-bad-link" : "analyse-blank") },
      [t("paste-position"), () => showDialog(<PasteDialog />)],
      [t("analyse-example"), () => navigate(EXAMPLE)],
    );
  }
  const { answer, error, offline } = about ? one : whole;
  if (error instanceof Refusal && error.problem.code === "impossible-position") {
    const numbers = error.problem.cells ?? [];
    const view = shown(clashPage(numbers, position));
    const resize = () => showDialog(<SizeDialog editor={editor} />);
    return numbers.length ? view : withLinks(view, [t("analyse-change-mines"), resize]);
  }
  if (!answer) {
    const text = error?.message ?? t(offline ? "analyse-offline" : "thinking");
    // The odds stay while a cell is asked about, so that the board changes only once.
    return shown({ text, odds: whole.answer?.odds, marks: cell ? [["asked", [cell]]] : [] });
  }
  if (!cell) return shown(overviewPage(answer, editor.move.value));
  const view = shown(...(about ? cellPages(answer, grid) : [numberPage(cell, grid)]));
  return withLinks(view, [t("analyse-all-odds"), showAll]);
}
