import { effect, signal } from "@preact/signals";
import { settings } from "../storage/settings";

export function mediaSignal(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export function followTheme(): void {
  const systemDark = mediaSignal("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  effect(() => {
    const { theme } = settings.value;
    const dark = theme === "system" ? systemDark.value : theme === "dark";
    root.dataset.theme = dark ? "dark" : "light";
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
}
