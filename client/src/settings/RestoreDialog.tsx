import { type Signal, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { games } from "../game/games";
import { askToPersist, postponeReminder } from "../platform/storage/safekeeping";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog, dialog, showDialog } from "../ui/dialogs";
import { decimalText } from "../ui/format";
import { toast } from "../ui/messages";
import { type Backup, BadBackup, readBackup, storedRecords } from "./backup/file";
import { contentsOf, holdingsInFile, merged } from "./backup/merge";
import { mergeIn, replaceWith } from "./backup/restore";

function Fault({ cause }: { cause: string }) {
  return (
    <Dialog title={t("restore-failed")}>
      <p role="alert">
        {cause} {t("nothing-changed")}
      </p>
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

async function restore(backup: Backup, write: typeof mergeIn): Promise<void> {
  const { shown, onProgress } = showProgress(t("restore-writing"));
  try {
    await write(games, backup, onProgress);
  } catch {
    return showDialog(<Fault cause={t("backup-cannot-write")} />);
  }
  if (dialog.peek() === shown) closeDialog();
  toast(t("restore-done"));
  games.sendAll();
  void games.tidy();
  void askToPersist(store);
  // The file that was restored is a backup.
  postponeReminder(store);
}

function Offer({ backup }: { backup: Backup }) {
  const [isReplacing, setReplacing] = useState(false);
  const [{ here, inFile, together }] = useState(() => {
    const [file, { filed }] = [holdingsInFile(backup), games.archive];
    const together = contentsOf(merged(storedRecords(store), filed, file));
    return { here: contentsOf({ store, filed }), inFile: contentsOf(file), together };
  });
  const rows = Object.keys(here) as (keyof typeof here)[];
  const change = (row: (typeof rows)[number]) =>
    isReplacing
      ? decimalText(inFile[row], 0)
      : `+${decimalText(Math.max(0, together[row] - here[row]), 0)}`;
  return (
    <Dialog title={t(isReplacing ? "restore-replace-title" : "restore-title")}>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("restore-here")}</th>
            <th scope="col">{t(isReplacing ? "restore-afterwards" : "restore-adds")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{t(`restore-row-${row}`)}</th>
              <td>{decimalText(here[row], 0)}</td>
              <td>{change(row)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status">{t(isReplacing ? "restore-replaces" : "restore-merges")}</p>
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

/** Checks a backup, and shows what it would add before anything changes. */
export async function offerRestore(file: Blob): Promise<void> {
  const { shown, onProgress } = showProgress(t("restore-checking"));
  const outcome = await Promise.all([readBackup(file, onProgress), games.archive.read()]).then(
    ([backup]) => <Offer backup={backup} />,
    (error) => (
      <Fault cause={error instanceof BadBackup ? error.message : t("backup-cannot-read")} />
    ),
  );
  if (dialog.peek() === shown) showDialog(outcome);
}
