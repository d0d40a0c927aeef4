import { useState } from "preact/hooks";
import { ASIDE_PREFIX } from "../platform/storage/disk";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { FileButton, saveDated } from "../ui/files";
import { BackUpButton } from "./BackUpButton";
import { EraseDialog } from "./EraseDialog";
import { offerRestore } from "./RestoreDialog";
import { HomeScreenNote } from "./safekeeping";

export function YourData() {
  return (
    <>
      <h3>{t("data-title")}</h3>
      <p class="quiet">{t("data-intro")}</p>
      <HomeScreenNote />
      <div class="data-actions">
        <BackUpButton />
        <FileButton onFile={offerRestore}>{t("restore")}</FileButton>
      </div>
      <SetAside />
      <p>
        <Button kind="link" onClick={() => showDialog(<EraseDialog />)}>
          {t("erase")}
        </Button>
      </p>
    </>
  );
}

function SetAside() {
  const [names, setNames] = useState(() => store.disk.names(ASIDE_PREFIX));
  if (!names.length) return null;
  const save = () => {
    const texts = names.map((name) => [name, localStorage.getItem(name)]);
    const text = JSON.stringify(Object.fromEntries(texts));
    saveDated("damaged", "json", new Blob([text], { type: "application/json" }));
  };
  const discard = () => {
    for (const name of names) localStorage.removeItem(name);
    setNames([]);
  };
  return (
    <>
      <p>{t("set-aside", { count: names.length })}</p>
      <div class="data-actions">
        <Button onClick={save}>{t("set-aside-save")}</Button>
        <Button onClick={discard}>{t("set-aside-discard")}</Button>
      </div>
    </>
  );
}
