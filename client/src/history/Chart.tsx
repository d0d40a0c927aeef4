import { useMemo, useState } from "preact/hooks";
import { speedOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { t } from "../platform/words/words";
import { GameRow } from "./GameRow";
import { plotOf } from "./plot";
import { speedText, timeText, whenText } from "./texts";

/** Past this many, dots are small and faint behind the trend. */
const FEW = 30;
/** One game left open over lunch should not flatten all the others. */
const STRAY_TIMES = 0.02;

interface SeriesProps {
  name: string;
  values: number[];
  textOf(value: number): string;
  chosen: number;
  strays?: number;
}

function Series({ name, values, textOf, chosen, strays }: SeriesProps) {
  const plot = useMemo(() => plotOf(values, strays), [values]);
  const { x, y } = plot.placeOf(chosen);
  return (
    <div class="history-series">
      <p>
        <b>{name}</b>{" "}
        <span>{t("history-trend", { first: textOf(plot.first), last: textOf(plot.last) })}</span>
      </p>
      <div class="scale" aria-hidden="true">
        <span>{textOf(plot.high)}</span>
        <span>{textOf(plot.low)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="rules" d={`M0 0H100M0 50H100M0 100H100M${x} 0V100`} />
        <path class={values.length > FEW ? "dots many" : "dots"} d={plot.dots} />
        <path class="trend" d={plot.trend} />
        <path class="chosen" d={`M${x} ${y}h.01`} />
      </svg>
    </div>
  );
}

/** Time and 3BV/s of each win. A finger, the mouse or a slider's keys pick one. */
export function Chart({ wins }: { wins: Summary[] }) {
  const [pickedId, pick] = useState<string>();
  const [times, speeds] = useMemo(
    () => [wins.map(({ ms }) => ms), wins.map((win) => speedOf(win) ?? 0)],
    [wins],
  );
  const last = wins.length - 1;
  const found = wins.findIndex(({ id }) => id === pickedId);
  const at = found < 0 ? last : found;
  const win = wins[at] as Summary;
  const follow = ({ currentTarget, clientX, buttons }: PointerEvent) => {
    const box = (currentTarget as Element).querySelector("svg")?.getBoundingClientRect();
    if (!box || !buttons) return;
    const share = Math.min(1, Math.max(0, (clientX - box.left) / box.width));
    pick(wins[Math.round(share * last)]?.id);
  };
  return (
    <>
      {/* The slider takes no pointer itself: on an iPhone only its thumb could be dragged. */}
      <div class="history-chart" onPointerDown={follow} onPointerMove={follow}>
        <Series
          name={t("time")}
          values={times}
          textOf={timeText}
          chosen={at}
          strays={STRAY_TIMES}
        />
        <Series name={t("bbbv-rate")} values={speeds} textOf={speedText} chosen={at} />
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t("history-chart")}
          aria-valuetext={t("history-chart-win", {
            number: at + 1,
            count: wins.length,
            when: whenText(win),
            time: timeText(win.ms),
            speed: speedText(speedOf(win)),
          })}
          onInput={(event) => pick(wins[event.currentTarget.valueAsNumber]?.id)}
        />
      </div>
      <div class="history-picked">
        <GameRow result={win} />
      </div>
    </>
  );
}
