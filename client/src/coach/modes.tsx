import { computed, effect, untracked } from "@preact/signals";
import type { Mode, Modes } from "../game/screen/state";
import type { Session } from "../game/session";
import { NotLoaded, onDemand } from "../ui/lazy";

const failed: Mode = () => () => ({ note: <NotLoaded /> });

export const MODES: Modes = {
  playing: () => null,
  helper: onDemand(async () => (await import("./helperMode")).helperMode, failed),
  hint: onDemand(async () => (await import("./hintMode")).hintMode, failed),
  odds: onDemand(async () => (await import("./oddsMode")).oddsMode, failed),
  ended: onDemand(async () => (await import("./lossMode")).lossMode, failed),
  review: onDemand(async () => (await import("./review/reviewMode")).reviewMode, failed),
};

/** Help that has been shown rules out a best time. */
export function countAsHelp(
  session: Session,
  help: "hint" | "odds",
  isShown: () => unknown,
  leaving: AbortSignal,
): void {
  const shown = computed(() => Boolean(isShown()));
  const stop = effect(() => {
    if (shown.value) untracked(() => session.noteHelp(help));
  });
  leaving.addEventListener("abort", stop);
}
