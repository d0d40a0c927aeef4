import { computed } from "@preact/signals";
import { KINDS } from "./storage/kinds";
import type { Settings } from "./storage/schemas";
import { store } from "./storage/store";

const DEFAULTS: Settings = {
  noGuess: true,
  questionMarks: false,
  holdMs: 350,
  swapTapAndHold: false,
  vibration: true,
  theme: "system",
  level: "beginner",
  custom: { width: 20, height: 20, mine_count: 70 },
  grade: null,
  language: null,
};

const slot = store.slot(KINDS.settings, "settings");

export const settings = computed(() => slot.current.value ?? DEFAULTS);

export function changeSettings(change: Partial<Settings>): void {
  slot.write({ ...(slot.read() ?? DEFAULTS), ...change });
}
