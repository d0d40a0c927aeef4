// The one way in for a file, picked or dropped: a picture, a board, a recording, a position or a backup.
import { openPicture } from "../pictures/openPicture";
import { Outage, Refusal } from "../platform/api/call";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { looksLikeBackup } from "../settings/backup/file";
import { offerRestore } from "../settings/RestoreDialog";
import { Dialog } from "../ui/Dialog";
import { dialog, showDialog } from "../ui/dialogs";
import { FileButton } from "../ui/files";
import { toast } from "../ui/messages";
import { BadText } from "./badText";
import { type FileKind, isForeign, kindOf } from "./fileKind";
import { keepBoardFile, keepRecording, type Opened } from "./imports";
import { openPasted } from "./PasteDialog";
import { readPasted } from "./pasted";
import { decodeText } from "./positionText";

const MAX_BYTES = 1024 * 1024;

function tell(title: string, file: File, ...sentences: string[]): void {
  showDialog(
    <Dialog title={title}>
      <p class="quiet">{file.name}</p>
      <div role="alert">
        {sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </Dialog>,
  );
}

const refuse = (file: File, ...causes: string[]) => tell(t("cannot-open-file"), file, ...causes);

export type Content = FileKind | "backup" | "empty" | "unreadable";

export async function contentOf(file: File): Promise<Content> {
  const kind = await kindOf(file).catch(() => null);
  if (!kind) return "unreadable";
  if (!file.size) return "empty";
  return kind === "text" && (await looksLikeBackup(file)) ? "backup" : kind;
}

export async function openFile(file: File): Promise<void> {
  const kind = await contentOf(file);
  if (kind === "unreadable" || kind === "empty") return refuse(file, t(`file-is-${kind}`));
  if (isForeign(kind)) return refuse(file, t(`file-is-${kind}`), t("file-kinds"));
  if (kind === "backup") return offerRestore(file);
  if (kind === "picture") return openPicture(file);
  if (file.size > MAX_BYTES) return refuse(file, t("file-too-large"));
  if (kind === "text") return openText(file);
  if (kind === "mbf") return openAtServer(file, t("file-bad-board"), keepBoardFile);
  return openAtServer(file, t("file-bad-recording"), keepRecording);
}

async function openText(file: File): Promise<void> {
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const read = readPasted(text);
  const isOther = read instanceof BadText && read.isOtherText && !/\.mine$/i.test(file.name);
  if (isOther) refuse(file, t("file-no-position"), t("file-kinds"));
  else openPasted(text);
}

/** The server's own sentence is in English, so its code for the cause is put into words here. */
function causeText({ problem, message }: Refusal): string {
  return problem.cause ? t("file-cause", { cause: problem.cause }) : message;
}

/** A dialog says that it is waiting. Closing that, or opening another file, gives this one up. */
async function openAtServer(
  file: File,
  fault: string,
  read: (file: File) => Promise<Opened>,
): Promise<void> {
  tell(t("file-opening"), file);
  const waiting = dialog.peek();
  const outcome = await read(file).catch((error) => {
    if (error instanceof Refusal) return [fault, causeText(error)];
    if (error instanceof Outage) return [t("file-needs-server"), t("try-later")];
    throw error;
  });
  if (dialog.peek() !== waiting) return;
  if (Array.isArray(outcome)) return refuse(file, ...outcome);
  navigate(outcome.path);
  if (outcome.remark) toast(outcome.remark);
}

export function OpenFileButton() {
  return (
    <FileButton icon="file" onFile={openFile}>
      {t("open-file")}
    </FileButton>
  );
}
