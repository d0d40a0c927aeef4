import { t } from "../platform/words/words";
import { Dialog } from "./Dialog";
import { showDialog } from "./dialogs";
import { toast } from "./messages";

/** Over plain HTTP there is no clipboard, and the text is shown for copying by hand. */
export async function copyText(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    showDialog(
      <Dialog title={t("copy-by-hand")}>
        <textarea
          readOnly
          autofocus
          rows={5}
          aria-label={t("text-to-copy")}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Dialog>,
    );
  }
}

/** False if the player closed the share sheet without sharing. */
export async function shareText(text: string, copied: string): Promise<boolean> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name === "AbortError") return false;
    await copyText(text, copied);
  }
  return true;
}
