// 3BV against time, beside the player's best game. A flat stretch is a pause.
import { bbbvOf, clockOf } from "../../game/game";
import { games } from "../../game/games";
import { t } from "../../platform/words/words";
import { exactClockText } from "../../ui/format";
import { useAnswer } from "../../ui/hooks";
import { bestBeside, moveAt, type PacePoint, paceCurveOf } from "./pace";
import type { Reviewed } from "./reviewing";

function useBestGame({ game }: Reviewed) {
  const { summary, isNextBest } = bestBeside(game, games.archive.history.value?.summaries ?? []);
  const { answer: curve } = useAnswer(summary?.id ?? null, async () => {
    const best = summary && (await games.archive.readGame(summary));
    return best && paceCurveOf(best);
  });
  const end = curve?.at(-1);
  if (!curve || !end) return null;
  const time = exactClockText(end.ms);
  return { curve, end, name: t(isNextBest ? "pace-next-best" : "pace-best", { time }) };
}

interface PaceChartProps {
  reviewed: Reviewed;
  onChoose(move: number): void;
}

export function PaceChart({ reviewed, onChoose }: PaceChartProps) {
  const { game, turns } = reviewed;
  const best = useBestGame(reviewed);
  const longest = Math.max(1, clockOf(game), best?.end.ms ?? 0);
  const highest = Math.max(bbbvOf(game), best?.end.bbbv ?? 0);
  const percent = (share: number) => (100 * share).toFixed(2);
  const step = ({ ms, bbbv }: PacePoint) =>
    `H${percent(ms / longest)}V${percent(1 - bbbv / highest)}`;
  const line = (curve: PacePoint[]) => `M0 100${curve.map(step).join("")}`;

  function choose({ currentTarget, clientX, detail }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    // A key has no place on the chart, and leads to its longest flat stretch.
    const slowest = turns.reduce((a, b) => (b.thinkingMs > a.thinkingMs ? b : a));
    onChoose(detail ? moveAt(turns, (longest * (clientX - left)) / width) : slowest.index);
  }

  return (
    <div class="pace-chart">
      <button type="button" aria-label={t("pace-chart")} title={t("pace-chart")} onClick={choose}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={`${line(turns)}V100Z`} />
          {best && <path class="best" d={line(best.curve)} />}
          <path d={line(turns)} />
        </svg>
      </button>
      <small aria-hidden="true">3BV {highest}</small>
      <p>
        <span>{t("pace-this", { time: exactClockText(clockOf(game)) })}</span>
        {best && <span class="best">{best.name}</span>}
      </p>
    </div>
  );
}
