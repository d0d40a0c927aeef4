import { effect } from "@preact/signals";
import { settings } from "../platform/settings";
import { mediaSignal } from "../ui/media";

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
