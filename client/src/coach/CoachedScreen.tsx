import { useMemo } from "preact/hooks";
import { GameScreen, type GameScreenProps } from "../game/screen/GameScreen";
import type { ModeName, View } from "../game/screen/state";
import { useWhile } from "../ui/hooks";
import { NotLoaded, onDemand } from "../ui/lazy";
import type { Mode, ModeClass } from "./mode";
import type { KnownReviews } from "./review/reviewing";

class NotLoadedMode implements Mode {
  view(): View {
    return { note: <NotLoaded /> };
  }
}

const modeOnDemand = (load: () => Promise<ModeClass>) => onDemand<ModeClass>(load, NotLoadedMode);

/** Each gives its mode's class, or null while that code is on the way. Plain play needs none. */
const MODES: Record<ModeName, () => ModeClass | null> = {
  playing: () => null,
  helper: modeOnDemand(async () => (await import("./helperMode")).HelperMode),
  hint: modeOnDemand(async () => (await import("./hintMode")).HintMode),
  odds: modeOnDemand(async () => (await import("./oddsMode")).OddsMode),
  ended: modeOnDemand(async () => (await import("./lossMode")).LossMode),
  review: modeOnDemand(async () => (await import("./review/reviewMode")).ReviewMode),
};

/** Fetches the code of every mode, for a game that can go on when the network is gone. */
export function preloadCoach(): void {
  for (const load of Object.values(MODES)) load();
}

/** The game screen, showing what the coach has to say in the mode that the screen is in. */
export function CoachedScreen(props: Omit<GameScreenProps, "view">) {
  const { state } = props;
  const gameId = state.session.game.value.id;
  const reviews = useMemo((): KnownReviews => new Map(), [gameId]);
  const CurrentMode = MODES[state.mode.value]();
  const mode = useWhile(
    (leaving) => CurrentMode && new CurrentMode({ state, leaving, reviews }),
    [state, CurrentMode, gameId],
  );
  return <GameScreen {...props} view={mode?.view() ?? {}} />;
}
