import { useState } from "preact/hooks";
import { fileFinished, readHistory } from "../game/archive/archive";
import { games } from "../game/games";
import { askToPersist, postponeReminder } from "../platform/storage/safekeeping";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog, dialog, showDialog } from "../ui/dialogs";
import { decimalText } from "../ui/format";
import { toast } from "../ui/messages";
import {
  type Backup,
  BadBackup,
  contentsOf,
  readBackup,
  restoreAll,
  storedRecords,
} from "./backup/backup";

function Fault({ cause }: { cause: string }) {
  return (
    <Dialog title={t("restore-failed")}>
      <p role="alert">
        {cause} {t("nothing-changed")}
      </p>
    </Dialog>
  );
}

async function replaceData(backup: Backup): Promise<void> {
  try {
    await restoreAll(store, backup);
  } catch {
    showDialog(<Fault cause={t("backup-cannot-write")} />);
    return;
  }
  closeDialog();
  toast(t("restore-done"));
  games.sendAll();
  void fileFinished(store);
  void askToPersist(store);
  // The file that was restored is a backup.
  postponeReminder(store);
}

function RestoreDialog({ backup, gamesHere }: { backup: Backup; gamesHere: number }) {
  const [busy, setBusy] = useState(false);
  const offered = contentsOf(backup);
  const here = {
    ...contentsOf({ records: storedRecords(store), history: {} }),
    history: gamesHere,
  };
  const confirm = () => {
    setBusy(true);
    void replaceData(backup);
  };
  return (
    <Dialog title={t("restore-title")}>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("restore-in-file")}</th>
            <th scope="col">{t("restore-here")}</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(offered) as (keyof typeof offered)[]).map((name) => (
            <tr key={name}>
              <th scope="row">{t(`restore-${name}`)}</th>
              <td>{decimalText(offered[name], 0)}</td>
              <td>{decimalText(here[name], 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t("restore-replaces")}</p>
      <div class="actions">
        <Button kind="primary" once busy={busy} onClick={confirm}>
          {t("restore-confirm")}
        </Button>
        <Button disabled={busy} onClick={closeDialog}>
          {t("cancel")}
        </Button>
      </div>
    </Dialog>
  );
}

/** Checks a backup, and asks before it replaces anything. */
export async function offerRestore(file: Blob): Promise<void> {
  // A long history takes seconds on a phone.
  const checking = (
    <Dialog title={t("restore")}>
      <p role="status">{t("restore-checking")}</p>
    </Dialog>
  );
  showDialog(checking);
  const outcome = await Promise.all([readBackup(file), readHistory(store)]).then(
    ([backup, { results }]) => <RestoreDialog backup={backup} gamesHere={results.length} />,
    (error) => (
      <Fault cause={error instanceof BadBackup ? error.message : t("backup-cannot-read")} />
    ),
  );
  if (dialog.peek() === checking) showDialog(outcome);
}
