import { useMemo } from "preact/hooks";
import { averageOf, isTimedWin } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { t } from "../platform/words/words";
import { Figures } from "../ui/Figures";
import { decimalText } from "../ui/format";
import { Chart } from "./Chart";
import { rateText, timeText } from "./texts";
import type { Totals } from "./totals";

const AVERAGES = [5, 12];

/** How the games of one level have gone. `ever` is that level with no other filter. */
export function Form({ results, ever }: { results: Summary[]; ever?: Totals }) {
  const wins = useMemo(() => results.filter(isTimedWin), [results]);
  const times = wins.map(({ ms }) => ms);
  const won = results.filter(({ status }) => status === "won").length;
  const best = times.length ? times.reduce((a, b) => Math.min(a, b)) : null;
  return (
    <section class="history-card history-lead">
      <h2 class="visually-hidden">{t("history-form")}</h2>
      <Figures
        figures={[
          [timeText(best), t("best-time")],
          ...AVERAGES.map((count) => [
            timeText(averageOf(times, count)),
            t("history-average", { count }),
          ]),
          [decimalText(results.length, 0), t("total-played")],
          [decimalText(won, 0), t("total-won")],
          [rateText(won, results.length), t("win-rate")],
        ]}
      />
      {wins.length > 1 ? <Chart wins={wins} /> : <p class="quiet">{t("history-chart-soon")}</p>}
      {ever && ever.played > results.length && (
        <p class="quiet history-ever">
          {ever.bestMs === null
            ? t("history-ever", { won: ever.won, played: ever.played })
            : t("history-ever-best", {
                won: ever.won,
                played: ever.played,
                time: timeText(ever.bestMs),
              })}
        </p>
      )}
    </section>
  );
}
