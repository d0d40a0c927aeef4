// What goes on whichever screen is showing.
import { games } from "../game/games";
import { followDatabase } from "../platform/storage/database";
import { store } from "../platform/storage/store";
import { withWords } from "../platform/words/words";
import { dialog } from "../ui/dialogs";

export function keepGamesMoving(): void {
  const { archive } = games;
  addEventListener("storage", ({ key }) => {
    store.refresh(key);
    // With no database, the history is in localStorage alone.
    if (archive.history.peek()?.trouble === "blocked") void archive.read();
  });
  followDatabase(() => void archive.read());
  // Another tab may have been closed with moves still in its queue.
  for (const event of ["online", "focus", "visibilitychange"]) {
    addEventListener(event, () => games.sendAll());
  }
  games.sendAll();
  void games.tidy();
}

/** A file may be dropped, and a board link pasted, on any screen. */
export function acceptImports(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    await (await withWords(import("../files/openFile"))).openFile(file);
  });
  addEventListener("paste", async (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (dialog.peek() || !/\bb=\d+&/.test(text)) return;
    event.preventDefault();
    (await withWords(import("../files/PasteDialog"))).openPasted(text);
  });
}
