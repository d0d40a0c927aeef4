import { positionPath } from "../coach/positions";
import { OpenFileButton } from "../files/openFile";
import { PasteDialog } from "../files/PasteDialog";
import { positionText } from "../files/positionText";
import { openPicture } from "../pictures/openPicture";
import { addressOf } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog, closeDialogThen, showDialog } from "../ui/dialogs";
import { FileButton } from "../ui/files";
import { copyText } from "../ui/sharing";
import type { Editor } from "./editing";

export function Menu({ editor }: { editor: Editor }) {
  const position = editor.position.value;
  const copy = (text: string, done: string) => () => {
    closeDialog();
    void copyText(text, done);
  };
  const fillWith = (symbol: string) => () => {
    const grid = position.grid.map((row) => symbol.repeat(row.length));
    closeDialogThen(() => editor.change({ ...position, grid }));
  };
  return (
    <Dialog title={t("more")}>
      <div class="menu">
        <FileButton icon="picture" accept="image/*" onFile={openPicture}>
          {t("picture-choose")}
        </FileButton>
        <Button icon="paste" onClick={() => showDialog(<PasteDialog />)}>
          {t("paste-position")}
        </Button>
        <OpenFileButton />
        <Button icon="copy" onClick={copy(positionText(position), t("analyse-text-copied"))}>
          {t("analyse-copy-text")}
        </Button>
        <Button
          icon="share"
          onClick={copy(addressOf(positionPath(position)), t("analyse-link-copied"))}
        >
          {t("analyse-copy-link")}
        </Button>
        <Button icon="close" onClick={fillWith(".")}>
          {t("analyse-close-all")}
        </Button>
        <Button icon="open" onClick={fillWith("0")}>
          {t("analyse-open-all")}
        </Button>
      </div>
    </Dialog>
  );
}
