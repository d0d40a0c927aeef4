import { useLayoutEffect } from "preact/hooks";
import { gameKey } from "../../board/keyboard";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { clockText } from "../../ui/format";
import { useTick } from "../../ui/hooks";
import type { Status } from "../game";
import type { Session } from "../session";

const FACES: Record<Status, string> = {
  playing: "M11.5 12v2.5M20.5 12v2.5M10.5 19.5c2.5 4 8.5 4 11 0",
  won: "M9 14c1-3 4-3 5 0M18 14c1-3 4-3 5 0M10 18.5c1 7.5 11 7.5 12 0Z",
  lost: "m9.5 11 4 4m0-4-4 4m9-4 4 4m0-4-4 4M11.5 22.5c2-3 7-3 9 0",
};

/** `ms` stands in for the stopwatch, as in a replay. */
export function Timer({ session, ms }: { session: Session; ms?: number }) {
  const text = useTick(() => clockText(ms ?? session.stopwatch.ms));
  return (
    <p class={`readout ${text.length > 5 ? "long" : ""}`} role="timer" aria-label={t("time")}>
      <b>{text}</b>
    </p>
  );
}

/** The button for a new game, which F2 and N press too. */
export function Face(props: { status: Status; label: string; onClick(): void }) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!event.repeat && ["f2", "n"].includes(gameKey(event))) props.onClick();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [props.onClick]);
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
