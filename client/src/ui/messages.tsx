import { signal } from "@preact/signals";

const TOAST_MS = 3000;

const spoken = signal("");
const toasted = signal("");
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
  return (
    <>
      <div class="visually-hidden" aria-live="polite" id="announcer">
        {spoken}
      </div>
      <div class="toast" role="status">
        {toasted.value && <p>{toasted}</p>}
      </div>
    </>
  );
}
