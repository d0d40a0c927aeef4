import { t } from "../platform/words/words";
import { Dialog } from "./Dialog";
import { showDialog } from "./dialogs";
import { toast } from "./messages";

/** Safari lets only the click itself write, so text that is on its way goes in as a promise. */
async function writeClipboard(text: string | Promise<string>): Promise<void> {
  // Firefox has ClipboardItem only from 127, and Chrome takes nothing but a Blob before 133.
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((come) => new Blob([come], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Over plain HTTP there is no clipboard, and the text is shown for copying by hand. */
export async function copyText(coming: string | Promise<string>, done: string): Promise<void> {
  try {
    await writeClipboard(coming);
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
