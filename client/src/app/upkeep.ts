// What goes on whichever screen is showing.
import { games } from "../game/games";
import { hasOldHistory, oldTextsOn } from "../legacy/detect";
import { type DatabaseChange, followOtherTabs } from "../platform/storage/database";
import { recordChanges } from "../platform/storage/records";
import { store } from "../platform/storage/store";

/** Converts whatever an earlier release has stored. It never fails. */
export async function upgradeOldData(): Promise<void> {
  if (!oldTextsOn(store.disk).length && !(await hasOldHistory())) return;
  const code = await import("../legacy/upgrade").catch(() => null);
  if (code) await code.upgrade(games);
  else store.disk.trouble.value = "unsaved";
  await games.tidy();
}

function followDatabase(change: DatabaseChange): void {
  if (Array.isArray(change)) void games.archive.reread(change);
  else recordChanges.value++;
  if (change === "everything") void games.archive.read();
}

export function keepGamesMoving(): void {
  addEventListener("storage", ({ key }) => {
    store.refresh(key);
    const id = key?.split(":outbox:")[1];
    if (id) void games.archive.reread([id]);
  });
  followOtherTabs(followDatabase);
  // A page that was put aside for Back has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && followDatabase("everything"));
  // Another tab may have been closed with moves still in its queue.
  for (const event of ["online", "focus", "visibilitychange"]) {
    addEventListener(event, () => games.sendAll());
  }
  games.sendAll();
  void games.tidy();
  // A tab of an earlier release may still be open, and finish a game.
  const lookForOldData = () => void upgradeOldData();
  addEventListener("focus", lookForOldData);
  lookForOldData();
}
