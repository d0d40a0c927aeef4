import { t, withWords } from "../platform/words/words";
import { toast } from "../ui/messages";

async function take(event: Event, data: DataTransfer | null): Promise<void> {
  // The browser empties `data` as soon as the event is over.
  const [text, files] = [data?.getData("text/plain") ?? "", [...(data?.files ?? [])]];
  const isField = event.target instanceof Element && event.target.matches("input, textarea");
  const isForField = isField && (event.type === "paste" ? text !== "" : !files.length);
  if (isForField || !(text || files.length)) return;
  event.preventDefault();
  const code = await withWords(import("../files/receive")).catch(() => null);
  if (code) await code.receive(text, files);
  else toast(t("not-loaded"));
}

/** Files, pictures and links may be dropped or pasted on any screen. */
export function acceptTransfers(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
