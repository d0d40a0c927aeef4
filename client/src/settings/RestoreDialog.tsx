import { type Signal, signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { games } from "../game/games";
import { askToPersist, postponeReminder } from "../platform/storage/safekeeping";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog, dialog, showDialog } from "../ui/dialogs";
import { toast } from "../ui/messages";
import { BadBackup, readBackup, readHoldings } from "./backup/file";
import type { Holdings } from "./backup/holdings";
import { previewMerging, previewReplacing } from "./backup/preview";
import { mergeIn, type Restore, replaceWith } from "./backup/restore";
import { MergeRemarks, PreviewTable } from "./RestorePreview";

function Fault({ cause }: { cause: string }) {
  return (
    <Dialog title={t("restore-failed")}>
      <p role="alert">
        {cause} {t("nothing-changed")}
      </p>
    </Dialog>
  );
}

function RestoredInPart() {
  return (
    <Dialog title={t("restore")}>
      <p role="alert">{t("restore-in-part")}</p>
    </Dialog>
  );
}

function Progress({ text, share }: { text: string; share: Signal<number> }) {
  return (
    <Dialog title={t("restore")}>
      <p role="status">{text}</p>
      <progress class="restore-progress" value={share.value} aria-label={text} />
    </Dialog>
  );
}

/** A long history takes seconds on a phone. Returns the dialog, and a way to move its bar. */
function showProgress(text: string) {
  const share = signal(0);
  const shown = <Progress key={text} text={text} share={share} />;
  showDialog(shown);
  const onProgress = (done: number) => {
    share.value = done;
  };
  return { shown, onProgress };
}

async function restore(backup: Holdings, write: Restore): Promise<void> {
  const { shown, onProgress } = showProgress(t("restore-writing"));
  const outcome = await write(games, backup, onProgress).catch(() => null);
  if (!outcome) return showDialog(<Fault cause={t("backup-cannot-write")} />);
  games.sendAll();
  void games.tidy();
  if (!outcome.isWhole) return showDialog(<RestoredInPart />);
  if (dialog.peek() === shown) closeDialog();
  toast(t("restore-done"));
  void askToPersist(store);
  // The file that was restored is a backup.
  postponeReminder(store);
}

function Offer({ here, backup }: { here: Holdings; backup: Holdings }) {
  const [isReplacing, setReplacing] = useState(false);
  const merging = useMemo(() => previewMerging(here, backup, currentDate()), [here, backup]);
  const replacing = useMemo(
    () => isReplacing && previewReplacing(here, backup, currentDate()),
    [here, backup, isReplacing],
  );
  return (
    <Dialog title={t(isReplacing ? "restore-replace-title" : "restore-title")}>
      <PreviewTable {...(replacing || merging)} />
      <div role="status">
        {isReplacing ? <p>{t("restore-replaces")}</p> : <MergeRemarks {...merging} />}
      </div>
      <div class="actions">
        <Button
          kind="primary"
          once
          onClick={() => restore(backup, isReplacing ? replaceWith : mergeIn)}
        >
          {t(isReplacing ? "restore-confirm" : "restore-merge")}
        </Button>
        <Button onClick={closeDialog}>{t("cancel")}</Button>
      </div>
      <p class="restore-other">
        <Button kind="link" once onClick={() => setReplacing(!isReplacing)}>
          {t(isReplacing ? "restore-merge-instead" : "restore-replace-instead")}
        </Button>
      </p>
    </Dialog>
  );
}

/** Checks a backup, and shows what it would change before anything does. */
export async function offerRestore(file: Blob): Promise<void> {
  const { shown, onProgress } = showProgress(t("restore-checking"));
  const outcome = await readBackup(file, (share) => onProgress(share / 2)).then(
    async (backup) => {
      const here = await readHoldings(store, (share) => onProgress((1 + share) / 2));
      return <Offer here={here} backup={backup} />;
    },
    (error) => (
      <Fault cause={error instanceof BadBackup ? error.message : t("backup-cannot-read")} />
    ),
  );
  if (dialog.peek() === shown) showDialog(outcome);
}
