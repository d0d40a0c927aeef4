import { settings } from "../../platform/settings";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { clockText } from "../../ui/format";
import { useTick } from "../../ui/hooks";
import type { Status } from "../game";
import type { ScreenState } from "./state";
import { useGameKeys } from "./useGameKeys";
import "./dials.css";

const FACES: Record<Status, string> = {
  playing: "M11.5 12v2.5M20.5 12v2.5M10.5 19.5c2.5 4 8.5 4 11 0",
  won: "M9 14c1-3 4-3 5 0M18 14c1-3 4-3 5 0M10 18.5c1 7.5 11 7.5 12 0Z",
  lost: "m9.5 11 4 4m0-4-4 4m9-4 4 4m0-4-4 4M11.5 22.5c2-3 7-3 9 0",
};

/** The clock, which is also the button that pauses. In a replay it shows the moment's time. */
export function Timer({ state }: { state: ScreenState }) {
  const ms = state.moment.value?.ms;
  const text = useTick(() => clockText(ms ?? state.session.stopwatch.ms));
  const isPaused = state.isPaused.value;
  const isHidden = settings.value.hideClock && state.canPause.value && !isPaused;
  const look = isHidden ? "without-time" : text.length > 5 && "long";
  return (
    <div class={`readout clock ${look || ""}`}>
      {!isHidden && (
        <b role="timer" aria-label={t("time")}>
          {text}
        </b>
      )}
      {state.canPause.value && (
        <Button
          kind="plain"
          icon={isPaused ? "play" : "pause"}
          label={t(isPaused ? "resume" : "pause")}
          onClick={state.togglePause}
        />
      )}
    </div>
  );
}

/** The button for a new game, which F2 and N press too. */
export function Face(props: { status: Status; label: string; onClick(): void }) {
  useGameKeys(["f2", "n"], props.onClick);
  return (
    <span class="face">
      <Button kind="plain" once label={props.label} onClick={props.onClick}>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path d={FACES[props.status]} />
        </svg>
      </Button>
    </span>
  );
}
