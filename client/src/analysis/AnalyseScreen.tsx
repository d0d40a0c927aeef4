import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import type { Gesture } from "../board/gestures";
import { Viewport } from "../board/Viewport";
import { explanation } from "../coach/explanation";
import type { Page } from "../coach/pages";
import { analysisPath } from "../coach/positions";
import { isOpen, sameCell, symbolAt } from "../engine/symbols";
import { PasteDialog } from "../files/PasteDialog";
import type { View } from "../game/screen/state";
import { Refusal } from "../platform/api/call";
import { fetchAnalysis } from "../platform/api/coach";
import type { Cell } from "../platform/api/types";
import { navigate } from "../platform/router";
import { settings } from "../platform/settings";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { useAnswer, useWhile } from "../ui/hooks";
import { Icon, Mine } from "../ui/icons";
import { Note } from "../ui/Note";
import { Editor, painted } from "./editing";
import { cellPages, clashPage, numberPage, overviewPage } from "./findings";
import { Menu } from "./Menu";
import { ASK, Palette } from "./Palette";
import { SizeDialog } from "./SizeDialog";
import { watchShortcuts } from "./shortcuts";
import "../game/screen/screen.css";
import "../game/screen/free.css";
import "./analyse.css";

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

const isBlank = (grid: string[]) => !/\d/.test(grid.join(""));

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
function useFindings(editor: Editor, asked: Signal<Cell | null>, page: Signal<number>): View {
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

export function AnalyseScreen() {
  const editor = useWhile((leaving) => {
    const made = new Editor(leaving);
    watchShortcuts(made, leaving);
    return made;
  }, []);
  const position = editor.position.value;
  const { grid, mineCount: mines } = position;
  const [width, height] = [grid[0]?.length ?? 0, grid.length];
  const tool = useSignal(ASK);
  const asked = useSignal<Cell | null>(null);
  const page = useSignal(0);
  const ask = (cell: Cell | null) => {
    asked.value = cell;
    page.value = 0;
  };
  useLayoutEffect(() => ask(null), [position]);
  useLayoutEffect(() => {
    tool.value = isBlank(grid) ? "1" : ASK;
  }, [editor.arrivals.value]);
  const { note, aside, overlay } = useFindings(editor, asked, page);

  function act(gesture: Gesture, cell: Cell): void {
    if (gesture === "chord") return;
    const now = editor.position.peek();
    if (gesture === "hold" || gesture === "flag") {
      if (!isOpen(symbolAt(now.grid, cell))) editor.change(painted(now, cell, "F"));
    } else if (tool.peek() !== ASK) editor.change(painted(now, cell, tool.peek()));
    else ask(asked.value && sameCell(asked.value, cell) ? null : cell);
  }
  const choose = (chosen: string) => {
    tool.value = chosen;
    ask(null);
  };

  return (
    <div class="screen free analyse">
      <div class="bar">
        {/* An installed app has no Back of the browser's. */}
        {history.length > 1 && (
          <Button kind="plain" icon="back" label={t("go-back")} onClick={() => history.back()} />
        )}
        <div class="heading">
          <h1 class="visually-hidden">{t("title-analyse")}</h1>
          <Button kind="plain" onClick={() => showDialog(<SizeDialog editor={editor} />)}>
            <span class="visually-hidden">
              {t("analyse-size")}: {t("board-size", { width, height, mines })}
            </span>
            <span class="size" aria-hidden="true">
              {width}×{height} <Mine />
              {mines}
            </span>
            <Icon name="down" />
          </Button>
        </div>
        <Button
          kind="plain"
          icon="undo"
          label={t("analyse-undo")}
          disabled={!editor.canUndo.value}
          onClick={() => editor.undo()}
        />
        <Button
          kind="plain"
          icon="more"
          label={t("more")}
          onClick={() => showDialog(<Menu editor={editor} />)}
        />
      </div>
      <div class="stage">
        {/* The view stays put under a finger that is editing. */}
        <Viewport grid={grid} focus={tool.value === ASK ? overlay?.focus : undefined}>
          <BoardView grid={grid} overlay={overlay} holdMs={settings.value.holdMs} onGesture={act} />
        </Viewport>
      </div>
      <Note after={aside}>{note}</Note>
      <Palette tool={tool.value} onChoose={choose} />
    </div>
  );
}
