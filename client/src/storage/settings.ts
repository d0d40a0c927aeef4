import { computed } from "@preact/signals";
import { type Settings, settingsSchema } from "./schemas";
import { slotAt } from "./slot";

const DEFAULTS: Settings = {
  noGuess: true,
  questionMarks: false,
  holdMs: 350,
  swapTapAndHold: false,
  vibration: true,
  theme: "system",
  level: "beginner",
  custom: { width: 20, height: 20, mine_count: 70 },
};

const slot = slotAt("settings", settingsSchema);

export const settings = computed(() => slot.current.value ?? DEFAULTS);

export function changeSettings(change: Partial<Settings>): void {
  slot.write({ ...(slot.read() ?? DEFAULTS), ...change });
}
