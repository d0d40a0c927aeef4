import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Size } from "../engine/types";
import { between, grade, size } from "./api/shapes";
import { type Kind, possible } from "./storage/kinds";
import { store } from "./storage/store";

export const LEVEL_NAMES = ["beginner", "intermediate", "expert", "custom"] as const;
export type Level = (typeof LEVEL_NAMES)[number];

/** The dealer keeps nine cells clear for the first click. */
export const mostMinesOn = ({ width, height }: Size) => width * height - 9;

const schema = v.object({
  noGuess: v.boolean(),
  questionMarks: v.boolean(),
  holdMs: between(150, 1000),
  swapTapAndHold: v.boolean(),
  vibration: v.boolean(),
  sound: v.boolean(),
  theme: v.picklist(["system", "light", "dark", "classic"]),
  level: v.picklist(LEVEL_NAMES),
  custom: v.pipe(
    v.object(size),
    possible<Size>("mines", (custom) => custom.mine_count <= mostMinesOn(custom)),
  ),
  /** Null is any grade. */
  grade: v.nullable(grade),
  /** Null is the browser's. */
  language: v.nullable(v.string()),
  /** The player has shown that they know the rules. */
  taught: v.boolean(),
  /** What the player is called in a race. Missing until they have been asked. */
  name: v.optional(v.string()),
  hideClock: v.optional(v.boolean()),
  /** A finger's tap on a number flags the mines that it proves. */
  numbersFlag: v.optional(v.boolean()),
});

export type Settings = v.InferOutput<typeof schema>;

export const SETTINGS: Kind<Settings> = { keys: /^settings$/, version: 3, schema };

const DEFAULTS: Settings = {
  noGuess: true,
  questionMarks: false,
  holdMs: 350,
  swapTapAndHold: false,
  vibration: true,
  sound: false,
  theme: "system",
  level: "beginner",
  custom: { width: 20, height: 20, mine_count: 70 },
  grade: null,
  language: null,
  taught: false,
  hideClock: false,
  numbersFlag: true,
};

const slot = store.slot(SETTINGS, "settings");

export const settings = computed(() => ({ ...DEFAULTS, ...slot.current.value }));

export function changeSettings(change: Partial<Settings>): void {
  slot.write({ ...(slot.read() ?? DEFAULTS), ...change });
}
