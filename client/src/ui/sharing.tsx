import { t } from "../platform/words/words";
import { Dialog } from "./Dialog";
import { showDialog } from "./dialogs";
import { toast } from "./messages";

/**
 * Safari lets only the click itself write, so text that is still on its way goes in as a promise.
 * Over plain HTTP there is no clipboard, and the text is shown for copying by hand.
 */
export async function copyText(coming: string | Promise<string>, done: string): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": coming })]);
    toast(done);
  } catch {
    const text = await coming;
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

export async function shareText(text: string, copied: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    const cancelled = (error as Error).name === "AbortError";
    if (!cancelled) await copyText(text, copied);
  }
}
