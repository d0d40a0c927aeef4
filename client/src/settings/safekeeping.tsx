// Telling the player when a backup is wise.
import { useEffect, useState } from "preact/hooks";
import { isUnderWay } from "../game/game";
import { SAVED_GAME } from "../game/stored";
import { isBackupDue, postponeReminder } from "../platform/storage/safekeeping";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import "./safekeeping.css";

/** A game that has been left for longer is no longer being played. */
const MID_GAME_MS = 10 * 60_000;

const BackUpButton = lazy(async () => (await import("./BackUpButton")).BackUpButton);

/** Undefined except on an iPhone or iPad: only Apple's browsers have `standalone`. */
const isOnHomeScreen = () =>
  navigator.maxTouchPoints ? (navigator as { standalone?: boolean }).standalone : undefined;

export function HomeScreenNote({ only }: { only?: "before" | "after" }) {
  const when = isOnHomeScreen() ? "after" : "before";
  if (isOnHomeScreen() === undefined || (only && only !== when)) return null;
  return <p class="quiet">{t(`home-screen-${when}`)}</p>;
}

const isMidGame = () =>
  store
    .all(SAVED_GAME)
    .some(([, game]) => isUnderWay(game) && Date.now() - game.savedAt < MID_GAME_MS);

/** Shows only where the player has come to look at their records. */
export function BackupReminder() {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    if (!isMidGame()) void isBackupDue(store).then(setDue);
  }, []);
  if (!isDue) return null;
  const dismiss = () => {
    postponeReminder(store);
    setDue(false);
  };
  return (
    <div class="reminder">
      <p>{t("backup-reminder")}</p>
      <div class="data-actions">
        <BackUpButton onDone={dismiss} />
        <Button onClick={dismiss}>{t("backup-not-now")}</Button>
      </div>
    </div>
  );
}
