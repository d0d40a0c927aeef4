// The shape of the window. Lengths are in em, so that larger text counts as a smaller window.
import { computed } from "@preact/signals";
import { mediaSignal } from "./hooks";

const isSideways = mediaSignal("(min-width: 35em) and (max-height: 30em)");
const isWide = mediaSignal("(min-width: 62.5em) and (orientation: landscape)");
const isNarrow = mediaSignal("(max-width: 35em)");

/** "sideways" is a phone on its side, and "upright" is anything else that is not a desk. */
export const arrangement = computed(() => {
  if (isSideways.value) return "sideways";
  return isWide.value ? "desk" : "upright";
});

export const isPhone = computed(() => isSideways.value || isNarrow.value);
