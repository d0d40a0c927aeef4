import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isForeign } from "./fileKind";
import { type Content, openFile } from "./openFile";
import "./fileList.css";

const canOpen = (content: Content) =>
  !isForeign(content) && content !== "empty" && content !== "unreadable";

/** Only one file can be on the screen, so of several the player chooses. */
export function FileListDialog({ files }: { files: { file: File; content: Content }[] }) {
  return (
    <Dialog title={t("file-which")}>
      <ul class="file-list">
        {files.map(({ file, content }) => (
          <li>
            {canOpen(content) ? (
              <Button icon="file" onClick={() => void openFile(file)}>
                {file.name}
              </Button>
            ) : (
              <b>{file.name}</b>
            )}
            <p class="quiet">{t(`file-is-${content}`)}</p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
