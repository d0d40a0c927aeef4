// What goes on whichever screen is showing.
import { games } from "../game/games";
import { KINDS } from "../platform/storage/kinds";
import { store } from "../platform/storage/store";
import { withWords } from "../platform/words/words";

export function keepGamesMoving(): void {
  addEventListener("storage", ({ key }) => store.refresh(key));
  // Another tab may have been closed with moves still in its queue.
  for (const event of ["online", "focus", "visibilitychange"]) {
    addEventListener(event, () => games.sendAll());
  }
  games.sendAll();
  if (store.all(KINDS.game).length) games.tidy();
}

export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    await (await withWords(import("../files/openFile"))).openFile(file);
  });
}
