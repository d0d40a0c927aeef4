import { useMemo, useState } from "preact/hooks";
import { averageOf, isTimedWin, speedOf, winEfficiencyOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { whenText } from "../game/texts";
import { t } from "../platform/words/words";
import { Figures } from "../ui/Figures";
import { decimalText, exactClockText, percentText } from "../ui/format";
import { Segments } from "../ui/Segments";
import { changeFilter, type Filter, MEASURES } from "./filter";
import { GameRow } from "./GameRow";
import { type Plot, plotOf } from "./plot";
import "./chart.css";

/** Past this many, dots are small and faint behind the trend. */
const FEW = 30;
const AVERAGES = [5, 12];

interface Measure {
  name(): string;
  /** Null for a win that has no such figure. */
  of(win: Summary): number | null;
  textOf(value: number): string;
  /** The share of the highest values that may go off the scale. */
  strays?: number;
}

const MEASURED: Record<Filter["measure"], Measure> = {
  // One game left open over lunch should not flatten all the others.
  time: { name: () => t("time"), of: ({ ms }) => ms, textOf: exactClockText, strays: 0.02 },
  speed: { name: () => t("bbbv-rate"), of: speedOf, textOf: (speed) => decimalText(speed, 2) },
  efficiency: { name: () => t("efficiency"), of: winEfficiencyOf, textOf: percentText },
};

/** Time, 3BV/s or efficiency, over the wins that count. */
export function Chart({ summaries, filter }: { summaries: Summary[]; filter: Filter }) {
  const series = useMemo(() => {
    const wins = summaries.filter(isTimedWin);
    const winsWith = (name: Filter["measure"]) =>
      wins.filter((it) => MEASURED[name].of(it) !== null);
    return MEASURES.map((name) => ({ name, wins: winsWith(name) })).filter(({ wins }) => wins[1]);
  }, [summaries]);
  const shown = series.find(({ name }) => name === filter.measure) ?? series[0];
  if (!shown) return summaries[0] ? <p class="quiet">{t("history-chart-soon")}</p> : null;
  return (
    <section class="history-card">
      <h2 class="visually-hidden">{t("history-form")}</h2>
      <Segments
        label={t("history-form")}
        choices={series.map(({ name }) => name)}
        chosen={shown.name}
        nameOf={(name) => MEASURED[name].name()}
        onChoose={(measure) => changeFilter(filter, { measure, page: filter.page })}
      />
      <Series wins={shown.wins} measure={MEASURED[shown.name]} />
    </section>
  );
}

function Drawing({ plot, count, at }: { plot: Plot; count: number; at: number }) {
  const { x, y } = plot.placeOf(at);
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="rules" d={`M0 0H100M0 50H100M0 100H100M${x} 0V100`} />
      <path class={count > FEW ? "dots many" : "dots"} d={plot.dots} />
      <path class="trend" d={plot.trend} />
      <path class="chosen" d={`M${x} ${y}h.01`} />
    </svg>
  );
}

/** A finger, the mouse or a slider's keys pick one of the wins. */
function Series({ wins, measure }: { wins: Summary[]; measure: Measure }) {
  const { textOf } = measure;
  const [pickedId, pick] = useState<string>();
  const values = useMemo(() => wins.map(measure.of) as number[], [wins]);
  const plot = useMemo(() => plotOf(values, measure.strays), [values]);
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
  const averages = AVERAGES.flatMap((count) => {
    const average = averageOf(values, count);
    return average === null ? [] : [[textOf(average), t("history-average", { count })]];
  });
  return (
    <>
      {averages.length > 0 && <Figures figures={averages} />}
      {/* The slider takes no pointer itself: on an iPhone only its thumb could be dragged. */}
      <div class="history-chart" onPointerDown={follow} onPointerMove={follow}>
        <div class="scale" aria-hidden="true">
          <span>{textOf(plot.high)}</span>
          <span>{textOf(plot.low)}</span>
        </div>
        <Drawing plot={plot} count={wins.length} at={at} />
        <p>
          {wins.length > FEW
            ? t("history-trend", { first: textOf(plot.first), last: textOf(plot.last) })
            : t("history-chart")}
        </p>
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
            value: textOf(values[at] as number),
          })}
          onInput={(event) => pick(wins[event.currentTarget.valueAsNumber]?.id)}
        />
      </div>
      {found >= 0 && (
        <div class="history-picked">
          <GameRow summary={win} />
        </div>
      )}
    </>
  );
}
