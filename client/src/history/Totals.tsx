import { dailyOutcomes, dailyStatistics } from "../daily/streaks";
import { contestOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { isCounted, levelTotals, type Totals, totalsOf } from "../game/archive/totals";
import { STANDARD_LEVELS } from "../game/levels";
import { levelText } from "../game/texts";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Figures } from "../ui/Figures";
import { decimalText, exactClockText, percentOf, percentText } from "../ui/format";
import { type Filter, isNarrowed } from "./filter";

/** All that was ever played at a level. The daily's streaks are of dates, and not of games. */
function everAt(level: string, history: Summary[], today: string): Totals {
  const totals = levelTotals(store, history, level);
  if (level !== "daily") return totals;
  return { ...totals, ...dailyStatistics(dailyOutcomes(store, history, today), today) };
}

/** The daily, the standard levels, custom sizes from the newest, and practice. */
export function levelsPlayed(history: Summary[], today: string): string[] {
  const listed = new Set(history.map(contestOf).reverse());
  const fixed = ["daily", ...STANDARD_LEVELS];
  const played = fixed.filter((it) => listed.has(it) || everAt(it, history, today).played);
  const custom = [...listed].filter((level) => level !== "other" && !fixed.includes(level));
  return [...played, ...custom, ...(listed.has("other") ? ["other"] : [])];
}

/** Values and their names. The first is the one to be proud of. */
function figuresOf(totals: Totals, filter: Filter): string[][] {
  const count = (name: Exclude<keyof Totals, "bestMs">) => [
    decimalText(totals[name], 0),
    t(`total-${name}`),
  ];
  const games = [count("played"), count("won")];
  // Practice is boards of every size, whose times say nothing about each other.
  if (filter.level === "other") return games;
  const best = totals.bestMs === null ? [] : [[exactClockText(totals.bestMs), t("best-time")]];
  // A run of wins with games left out of it was no streak.
  if (isNarrowed(filter)) return [...best, ...games];
  if (filter.level === "daily") return [count("streak"), ...games, count("bestStreak"), ...best];
  return [...best, ...games, count("streak"), count("bestStreak")];
}

function WinRate({ won, played }: Totals) {
  const percent = percentOf(won / played);
  return (
    <p class="history-rate">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="46" />
        {won > 0 && (
          <circle cx="50" cy="50" r="46" pathLength={100} stroke-dasharray={`${percent} 100`} />
        )}
      </svg>
      <b>{percentText(percent / 100)}</b> {t("win-rate")}
    </p>
  );
}

interface TotalsProps {
  /** The whole history, and those of its games that pass the filter. */
  all: Summary[];
  summaries: Summary[];
  filter: Filter;
}

export function TotalsCard({ all, summaries, filter }: TotalsProps) {
  const { level } = filter;
  const totals = isNarrowed(filter) ? totalsOf(summaries) : everAt(level, all, currentDate());
  if (!totals.played) return null;
  const [[value, name] = [], ...others] = figuresOf(totals, filter);
  const unlisted = totals.played - summaries.filter(isCounted).length;
  return (
    <section class="history-card history-totals">
      <div>
        <h2>{levelText(level)}</h2>
        <p class="figure history-lead">
          <b>{value}</b> {name}
        </p>
      </div>
      <WinRate {...totals} />
      <Figures figures={others} />
      {unlisted > 0 && summaries.length > 0 && (
        <p class="quiet">{t("history-unlisted", { count: unlisted })}</p>
      )}
    </section>
  );
}
