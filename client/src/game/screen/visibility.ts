import { signal } from "@preact/signals";

const isVisibleNow = () => document.visibilityState === "visible";

/** False while the page is in the background, and as it is being left. */
export const isPageVisible = signal(isVisibleNow());

function look({ type }: Event): void {
  isPageVisible.value = type !== "pagehide" && isVisibleNow();
}

document.addEventListener("visibilitychange", look);
addEventListener("pageshow", look);
addEventListener("pagehide", look);
