import { watchTyping } from "../board/typing";
import { dialog } from "../ui/dialogs";
import type { Editor } from "./editing";

/** The keys that edit the position, anywhere on the analysis board's screen. */
export function watchShortcuts(editor: Editor, signal: AbortSignal): void {
  function undo(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && /^z$/i.test(event.key);
    if (isUndo && !dialog.peek()) editor.undo();
  }

  addEventListener("keydown", undo, { signal });
  watchTyping((cell, symbol) => editor.set(cell, symbol), signal);
}
