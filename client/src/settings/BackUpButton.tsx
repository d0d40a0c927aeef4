import { useState } from "preact/hooks";
import { postponeReminder } from "../platform/storage/safekeeping";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { saveDated } from "../ui/files";
import { backupFile } from "./backup/file";

export function BackUpButton({ onDone }: { onDone?(): void }) {
  const [state, setState] = useState<"ready" | "busy" | "partial">("ready");
  const save = async () => {
    setState("busy");
    const { file, isWhole } = await backupFile(store);
    saveDated("backup", "json", file);
    postponeReminder(store);
    setState(isWhole ? "ready" : "partial");
    if (isWhole) onDone?.();
  };
  return (
    <>
      <Button once busy={state === "busy"} onClick={save}>
        {t("back-up")}
      </Button>
      {state === "partial" && <p role="alert">{t("backup-without-history")}</p>}
    </>
  );
}
