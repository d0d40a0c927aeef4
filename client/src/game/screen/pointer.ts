// What the player points with and what a tap does, so that advice can name the true gesture.
import { computed, signal } from "@preact/signals";
import { symbolAt } from "../../engine/symbols";
import type { Board } from "../../platform/api/types";
import { settings } from "../../platform/settings";
import { t } from "../../platform/words/words";

const byFinger = signal(matchMedia("(pointer: coarse)").matches);
const byKeys = signal(false);
for (const type of ["pointerover", "pointerdown"] as const) {
  addEventListener(type, ({ pointerType }) => {
    byFinger.value = pointerType !== "mouse";
    if (type === "pointerdown") byKeys.value = false;
  });
}
addEventListener("keydown", ({ key }) => {
  if (/^(Tab|Arrow)/.test(key)) byKeys.value = true;
});

/** Whatever was used last. */
export const pointer = computed(() =>
  byKeys.value ? "keys" : byFinger.value ? "finger" : "mouse",
);

// Swapping tap and hold gives fingers a mode of their own, which starts on Flag. The mode in force
// is that of whatever pointed last, so the switch tells the truth to a mouse too.
const [usual, swapped] = [signal(false), signal(true)];
const current = () => (settings.value.swapTapAndHold && byFinger.value ? swapped : usual);

/** Whether a tap flags. A long-press does the other thing. */
export const flagMode = computed(() => current().value);

export function setFlagMode(isOn: boolean): void {
  current().value = isOn;
}

/** Keys do the same in either mode. */
export const pressFlags = computed(() => flagMode.value && pointer.value !== "keys");

/** A sentence on how to flag, and in Flag mode on how to open. */
export const flagAdvice = () =>
  t(pressFlags.value ? `flag-mode-by-${pointer.value}` : `flag-by-${pointer.value}`);

/** A flag keeps the marked start from opening. This says how to lift it, if `grid` has one there. */
export function flaggedStartAdvice({ start }: Board, grid: string[]): string | null {
  if (!start || symbolAt(grid, start) !== "F") return null;
  const byFingerInThisMode = flagMode.value ? "tap" : "hold";
  return t("lift-start-flag", {
    by: pointer.value === "finger" ? byFingerInThisMode : pointer.value,
  });
}
