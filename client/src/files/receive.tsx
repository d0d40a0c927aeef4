// What is pasted or dropped, on any screen.
import { route } from "../platform/router";
import { dialog, showDialog } from "../ui/dialogs";
import { FileListDialog } from "./FileListDialog";
import { contentOf, openFile } from "./openFile";
import { openPasted } from "./PasteDialog";
import { hasLink } from "./pasted";

export async function receive(text: string, files: File[]): Promise<void> {
  const [file, another] = files;
  if (another) {
    const listed = files.map(async (each) => ({ file: each, content: await contentOf(each) }));
    return showDialog(<FileListDialog files={await Promise.all(listed)} />);
  }
  // A spreadsheet copies a picture of its cells beside their text, and then the text is meant.
  const isTable = /[\t\n]/.test(text.trim());
  if (file && !isTable) return openFile(file);
  // Away from the analysis board, text with no link in it was most likely pasted by mistake.
  const isMeant = route.peek().path === "/analyse" || hasLink(text);
  if (text.trim() && isMeant && !dialog.peek()) openPasted(text);
}
