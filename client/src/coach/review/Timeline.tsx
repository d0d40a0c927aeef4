import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../platform/words/words";
import type { Playhead } from "./playhead";
import { isGuess, type Turn } from "./turns";

const HEIGHT = 30;
/** Above the bars, for the signs of guesses: shape tells them apart as well as colour. */
const SIGN_ROOM = 9;
const VERDICTS = ["proven", "forced-guess", "avoidable-guess"] as const;

/** A bar for each move, as high as the root of its thinking time, so that one pause hides nothing. */
function drawing(turns: Turn[]) {
  const longest = Math.max(1, ...turns.map(({ thinkingMs }) => thinkingMs));
  const bar = ({ index, thinkingMs }: Turn) =>
    `M${index} ${HEIGHT}v-${(2 + (HEIGHT - SIGN_ROOM - 2) * Math.sqrt(thinkingMs / longest)).toFixed(1)}`;
  const sign = (turn: Turn) => (isGuess(turn) ? `M${turn.index} 3v0` : "");
  const width = Math.min(4, Math.max(1, 160 / turns.length));
  return [...new Set(turns.map(({ verdict }) => verdict))].map((verdict) => {
    const alike = turns.filter((turn) => turn.verdict === verdict);
    return (
      <g key={verdict} class={verdict}>
        <path d={alike.map(bar).join("")} stroke-width={width} />
        <path class="sign" d={alike.map(sign).join("")} />
      </g>
    );
  });
}

interface TimelineProps {
  head: Playhead;
  count: number;
  /** Without them it is a plain slider. */
  turns?: Turn[];
  name: string;
  /** Of the move that is showing. */
  label: string;
}

export function Timeline({ head, count, turns, name, label }: TimelineProps) {
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus({ preventScroll: true }), []);
  const bars = useMemo(() => turns && drawing(turns), [turns]);
  return (
    <div class="timeline">
      <svg viewBox={`0 0 ${count} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {bars ?? <path d={`M0 ${HEIGHT / 2}H${count}`} />}
      </svg>
      <input
        ref={slider}
        type="range"
        min={0}
        max={count}
        value={head.at.value}
        aria-label={name}
        aria-valuetext={label}
        onInput={(event) => head.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Legend({ turns }: { turns: Turn[] }) {
  return (
    <p class="legend">
      {VERDICTS.map((verdict) => (
        <span key={verdict} class={verdict}>
          {t(`tally-${verdict}`, {
            count: turns.filter((turn) => turn.verdict === verdict).length,
          })}
        </span>
      ))}
    </p>
  );
}
