import { useState } from "preact/hooks";
import { games } from "../game/games";
import { forgetPicture } from "../pictures/kept";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog } from "../ui/dialogs";
import { toast } from "../ui/messages";
import { BackUpButton } from "./BackUpButton";
import { eraseEverything } from "./backup/restore";

export function EraseDialog() {
  const [state, setState] = useState<"asking" | "erasing" | "failed">("asking");
  const erase = async () => {
    setState("erasing");
    const { isWhole } = await eraseEverything(games).catch(() => ({ isWhole: false }));
    forgetPicture();
    if (!isWhole) return setState("failed");
    closeDialog();
    toast(t("erase-done"));
  };
  return (
    <Dialog title={t("erase-title")}>
      <p>{t("erase-text")}</p>
      <div class="data-actions">
        <BackUpButton />
        <Button once busy={state === "erasing"} onClick={erase}>
          {t("erase")}
        </Button>
        <Button onClick={closeDialog}>{t("cancel")}</Button>
      </div>
      {state === "failed" && <p role="alert">{t("erase-failed")}</p>}
    </Dialog>
  );
}
