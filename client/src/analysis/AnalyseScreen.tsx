import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import type { Gesture } from "../board/gestures";
import { Viewport } from "../board/Viewport";
import { ZoomButtons } from "../board/ZoomButtons";
import { isOpen, sameCell, symbolAt } from "../engine/symbols";
import type { Cell } from "../platform/api/types";
import { settings } from "../platform/settings";
import { t } from "../platform/words/words";
import { arrangement } from "../ui/arrangement";
import { BoardLayout } from "../ui/BoardLayout";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { useWhile } from "../ui/hooks";
import { Icon, Mine } from "../ui/icons";
import { Note } from "../ui/Note";
import { Editor, painted } from "./editing";
import { Menu } from "./Menu";
import { ASK, Palette } from "./Palette";
import { SizeDialog } from "./SizeDialog";
import { watchShortcuts } from "./shortcuts";
import { isBlank, useFindings } from "./useFindings";
import "./analyse.css";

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

  // The view stays put under a finger that is editing.
  const inView = tool.value === ASK ? overlay : undefined;
  return (
    <BoardLayout
      class="analyse"
      zoomable
      bar={
        <>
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
          {arrangement.value !== "desk" && <ZoomButtons />}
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
        </>
      }
      board={
        <Viewport grid={grid} focus={inView?.focus} scope={inView?.scope} ask={inView?.ask}>
          <BoardView grid={grid} overlay={overlay} holdMs={settings.value.holdMs} onGesture={act} />
        </Viewport>
      }
      note={<Note after={aside}>{note}</Note>}
      actions={<Palette tool={tool.value} onChoose={choose} />}
    />
  );
}
