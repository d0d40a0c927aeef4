// Typing, pasting and dropping text, anywhere on the analysis board's screen.
import { cellOf } from "../board/gestures";
import { gameKey } from "../board/keyboard";
import { withSymbol } from "../engine/symbols";
import { openFile } from "../files/openFile";
import { openPasted } from "../files/PasteDialog";
import { dialog } from "../ui/dialogs";
import type { Editor } from "./editing";

const CLOSING_KEYS = [".", "h", "delete", "backspace"];

export function watchShortcuts(editor: Editor, signal: AbortSignal): void {
  function type(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && /^z$/i.test(event.key);
    if (isUndo && !dialog.peek()) editor.undo();
    const key = gameKey(event);
    // By its place too: a French keyboard gives digits only with Shift.
    const digit = key && /^(?:Digit)?([0-8])$/.exec(/^[\d.]$/.test(key) ? key : event.code)?.[1];
    const symbol = CLOSING_KEYS.includes(key) ? "." : digit;
    const button =
      document.querySelector<HTMLElement>(".board button:focus") ??
      document.querySelector<HTMLElement>(".board [role=gridcell]:hover button");
    if (!symbol || !button) return;
    event.preventDefault();
    const { grid, mineCount } = editor.position.peek();
    editor.change({ grid: withSymbol(grid, cellOf(button), symbol), mineCount });
  }

  function take(event: Event, data: DataTransfer | null): void {
    const text = data?.getData("text/plain");
    if (event.defaultPrevented || dialog.peek() || !text?.trim()) return;
    event.preventDefault();
    openPasted(text);
  }

  function paste(event: ClipboardEvent): void {
    // A spreadsheet copies a picture of its cells beside their text.
    take(event, event.clipboardData);
    const file = event.clipboardData?.files[0];
    if (file && !event.defaultPrevented && !dialog.peek()) void openFile(file);
  }

  addEventListener("keydown", type, { signal });
  addEventListener("paste", paste, { signal });
  // The app takes dropped files, on every screen.
  addEventListener("drop", (it) => it.dataTransfer?.files.length || take(it, it.dataTransfer), {
    signal,
  });
}
