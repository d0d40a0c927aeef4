import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { DIALOG_ENTRY, route } from "../platform/router";
import { dropSecondTap } from "./secondTap";

/** The one dialog that is open. */
export const dialog = signal<VNode | null>(null);

/** Going back takes a moment, and until then the closed dialog's entry is still on top. */
let goingBack = false;

function addEntry(): void {
  if (history.state !== DIALOG_ENTRY) history.pushState(DIALOG_ENTRY, "");
}

export function showDialog(content: VNode): void {
  dialog.value = content;
  addEntry();
}

export function closeDialog(): void {
  dialog.value = null;
  // Not at once: the same click may yet open another dialog, or go somewhere.
  queueMicrotask(() => {
    if (dialog.peek() || goingBack || history.state !== DIALOG_ENTRY) return;
    goingBack = true;
    history.back();
  });
}

/** For a change of address that must go to the page's own history entry, and not to the dialog's. */
export function closeDialogThen(act: () => void): void {
  const hasEntry = history.state === DIALOG_ENTRY;
  closeDialog();
  if (hasEntry) addEventListener("popstate", () => act(), { once: true });
  else act();
}

// The rest of a double tap would land on whatever a new dialog or screen has put under the finger.
let lastClick: MouseEvent | undefined;
addEventListener(
  "click",
  (event) => {
    lastClick = event;
  },
  true,
);
for (const shown of [dialog, computed(() => route.value.path)]) {
  shown.subscribe(() => lastClick && dropSecondTap(lastClick));
}

route.subscribe(() => {
  if (goingBack && dialog.peek()) addEntry();
  else if (history.state !== DIALOG_ENTRY) dialog.value = null;
  goingBack = false;
  // Forward or a reload has come upon the entry of a dialog that is no longer open.
  if (!dialog.peek()) closeDialog();
});
