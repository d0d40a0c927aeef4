import type { Mode, Modes } from "../game/screen/state";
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
