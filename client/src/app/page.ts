// What the page as a whole needs, whichever screen is showing.
import { effect } from "@preact/signals";
import { settings } from "../platform/settings";
import { BASE } from "../platform/site";
import { mediaSignal } from "../ui/hooks";

export function followTheme(): void {
  const systemDark = mediaSignal("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  effect(() => {
    const { theme } = settings.value;
    const ofSystem = systemDark.value ? "dark" : "light";
    root.dataset.theme = theme === "system" ? ofSystem : theme;
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
}

/** When the focused control vanishes, focus goes to the board and not back to the top. */
export function catchLostFocus(): void {
  let focused: Element | null = null;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    const next =
      document.querySelector<HTMLElement>('.screen [role=grid] [tabindex="0"]') ??
      document.querySelector("main");
    next?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

/** Has the service worker keep the game, with the words of this one language. */
export async function keepForOffline(language: string): Promise<void> {
  // There are no service workers over plain HTTP, or where storage is blocked. The game plays on.
  try {
    if (import.meta.env.PROD) await navigator.serviceWorker.register(`${BASE}/sw.js?${language}`);
  } catch {}
}
