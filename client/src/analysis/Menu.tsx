import { analysisPath } from "../coach/positions";
import { OpenFileButton } from "../files/openFile";
import { PasteDialog } from "../files/PasteDialog";
import { positionText } from "../files/positionText";
import { addressOf } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog, showDialog } from "../ui/dialogs";
import { copyText } from "../ui/sharing";
import type { Editor } from "./editing";

export function Menu({ editor }: { editor: Editor }) {
  const { grid, mineCount } = editor.position.value;
  const copy = (text: string, done: string) => () => {
    closeDialog();
    void copyText(text, done);
  };
  const replacing = (symbols: RegExp, by: string) => () =>
    editor.change({ grid: grid.map((row) => row.replace(symbols, by)), mineCount });
  return (
    <Dialog title={t("more")}>
      <div class="menu">
        <Button icon="paste" onClick={() => showDialog(<PasteDialog />)}>
          {t("paste-position")}
        </Button>
        <OpenFileButton />
        <Button
          icon="copy"
          onClick={copy(positionText({ grid, mineCount }), t("analyse-text-copied"))}
        >
          {t("analyse-copy-text")}
        </Button>
        <Button
          icon="share"
          onClick={copy(addressOf(analysisPath(grid, mineCount)), t("analyse-link-copied"))}
        >
          {t("analyse-copy-link")}
        </Button>
        <Button icon="close" onClick={replacing(/./g, ".")}>
          {t("analyse-close-all")}
        </Button>
        <Button icon="open" onClick={replacing(/./g, "0")}>
          {t("analyse-open-all")}
        </Button>
      </div>
    </Dialog>
  );
}
