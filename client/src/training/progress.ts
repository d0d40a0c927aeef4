// How a player does at each theme.

import type { Theme } from "../coach/themes";
import { deviceId } from "../platform/storage/device";
import { store } from "../platform/storage/store";
import { type Tally, type ThemeProgress, TRAINING } from "./stored";

const RECENT = 20;
/** A longer time says only that the player looked away. */
const SLOWEST_MS = 60_000;
const UNTRIED: ThemeProgress = { tried: 0, solved: 0, recent: [] };

const slot = store.slot(TRAINING.progress, "training:progress");

/** `ms` is how long a first-try solve took, and null a miss. */
export function countTry(theme: Theme, ms: number | null): void {
  const progress = slot.read() ?? {};
  const old = progress[theme] ?? UNTRIED;
  const recent = [...old.recent, ms && Math.round(Math.min(ms, SLOWEST_MS))].slice(-RECENT);
  const withTry = ({ tried, solved }: Tally) => ({
    tried: tried + 1,
    solved: solved + Number(ms !== null),
  });
  const device = deviceId(store);
  const byDevice = { ...old.byDevice, [device]: withTry(old.byDevice?.[device] ?? UNTRIED) };
  slot.write({ ...progress, [theme]: { ...old, ...withTry(old), byDevice, recent } });
}

/** The share of recent tries that were right at once, and their median time. */
export function formOf(theme: Theme) {
  const { tried, solved, recent } = slot.current.value?.[theme] ?? UNTRIED;
  const times = recent.filter((ms) => ms !== null).sort((a, b) => a - b);
  const accuracy = times.length / (recent.length || 1);
  return { tried, solved, accuracy, ms: times[times.length >> 1] ?? null };
}

/** How often a theme should come up. It is higher for one that is often missed or slowly solved. */
function needOf(theme: Theme): number {
  const { tried, accuracy, ms } = formOf(theme);
  return tried ? 0.3 + 2 * (1 - accuracy) + (ms ?? SLOWEST_MS) / SLOWEST_MS : 1;
}

/** One of these, leaning to the worst accuracy and time. `chance` runs from 0 to 1. */
export function leaningPick(themes: Theme[], chance = Math.random()): Theme | undefined {
  let left = chance * themes.reduce((sum, theme) => sum + needOf(theme), 0);
  return themes.find((theme) => {
    left -= needOf(theme);
    return left <= 0;
  });
}
