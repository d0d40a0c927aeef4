import { signal } from "@preact/signals";
import { storageTrouble } from "../storage/disk";
import { words } from "../words/common";
import { Button } from "./Button";

const TOAST_MS = 2500;

const spoken = signal("");
const toasted = signal("");
const dismissedTrouble = signal<string | null>(null);
let toastTimer: ReturnType<typeof setTimeout>;

export function announce(text: string): void {
  // A live region stays silent unless its text changes.
  spoken.value = spoken.peek() === text ? `${text}\u00a0` : text;
}

export function toast(text: string): void {
  toasted.value = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toasted.value = "";
  }, TOAST_MS);
}

export function Messages() {
  const trouble = storageTrouble.value;
  const dismiss = () => {
    dismissedTrouble.value = trouble;
  };
  return (
    <>
      <div class="visually-hidden" aria-live="polite" id="announcer">
        {spoken}
      </div>
      <div class="toast" role="status">
        {toasted.value && <p>{toasted}</p>}
      </div>
      {trouble && trouble !== dismissedTrouble.value && (
        <div class="banner" role="alert">
          <p>{words.storage[trouble]}</p>
          <Button kind="plain" icon="close" label={words.dismiss} onClick={dismiss} />
        </div>
      )}
    </>
  );
}
