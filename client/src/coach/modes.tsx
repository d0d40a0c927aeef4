import type { Mode, ModeName } from "../game/screen/state";
import { NotLoaded, onDemand } from "../ui/lazy";

const failed: Mode = () => () => ({ note: <NotLoaded /> });

/** Each gives its mode, or null while it has nothing to show or its code is on the way. */
export const MODES: Record<ModeName, () => Mode | null> = {
  playing: () => null,
  reason: onDemand(async () => (await import("./helperMode")).reason, failed),
  hint: onDemand(async () => (await import("./hintMode")).hint, failed),
  odds: onDemand(async () => (await import("./oddsMode")).odds, failed),
  ended: onDemand(async () => (await import("./lossMode")).ended, failed),
  replay: onDemand(async () => (await import("./review/reviewMode")).replay, failed),
};
