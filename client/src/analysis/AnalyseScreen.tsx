import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { Edges } from "../board/Edges";
import type { Gesture } from "../board/gestures";
import { MayTurn } from "../board/overlay";
import { ASK, Palette } from "../board/Palette";
import { Viewport } from "../board/Viewport";
import { isOpen, sameCell, symbolAt } from "../engine/symbols";
import type { Cell } from "../platform/api/types";
import { settings } from "../platform/settings";
import { t } from "../platform/words/words";
import { BoardLayout } from "../ui/BoardLayout";
import { useWhile } from "../ui/hooks";
import { Note } from "../ui/Note";
import { AnalyseBar } from "./AnalyseBar";
import { Editor } from "./editing";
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
  const { grid, cut } = position;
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
    if (gesture === "hold" || gesture === "flag") {
      if (!isOpen(symbolAt(grid, cell))) editor.tap(cell, "F");
    } else if (tool.peek() !== ASK) editor.tap(cell, tool.peek());
    else ask(asked.value && sameCell(asked.value, cell) ? null : cell);
  }
  const choose = (chosen: string) => {
    tool.value = chosen;
    ask(null);
  };

  const isEditing = tool.value !== ASK;
  // The view stays put under a finger that is editing.
  const inView = isEditing ? undefined : overlay;
  const stroke = editor.stroke.value;
  return (
    // The player is comparing the board with another one, so its rows must stay rows.
    <MayTurn.Provider value={false}>
      <BoardLayout
        class={isEditing ? "analyse editing" : "analyse"}
        zoomable
        bar={<AnalyseBar editor={editor} />}
        board={
          <Viewport grid={grid} focus={inView?.focus} scope={inView?.scope} ask={inView?.ask}>
            <BoardView
              grid={stroke ?? grid}
              overlay={stroke ? undefined : overlay}
              holdMs={settings.value.holdMs}
              onGesture={act}
              onPaint={isEditing ? (cell) => editor.paint(cell, tool.peek()) : undefined}
              onPaintEnd={() => editor.endStroke()}
            />
            <Edges cut={cut} onToggle={(side) => editor.toggleSide(side)} />
          </Viewport>
        }
        note={<Note after={aside}>{note}</Note>}
        actions={
          <Palette label={t("tap-mode")} offersAsking chosen={tool.value} onChoose={choose} />
        }
      />
    </MayTurn.Provider>
  );
}
