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

/** A computer may have one too, but there a chat is reached by pasting. */
export const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** To a phone's share sheet, or else to the clipboard. False if the player closed the sheet. */
export async function shareText(text: string, copied: string): Promise<boolean> {
  if (hasShareSheet()) {
    try {
      await navigator.share({ text });
      return true;
    } catch (error) {
      if ((error as Error).name === "AbortError") return false;
    }
  }
  await copyText(text, copied);
  return true;
}
