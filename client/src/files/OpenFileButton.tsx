import { t } from "../platform/words/words";
import { FileButton } from "../ui/files";
import { openFile } from "./openFile";

export function OpenFileButton() {
  return (
    <FileButton icon="file" onFile={openFile}>
      {t("open-file")}
    </FileButton>
  );
}
