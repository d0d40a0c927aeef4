// Statistics: one level at a time, with its totals, its chart, its games and what reviews found.
import { useMemo } from "preact/hooks";
import type { History } from "../game/archive/archive";
import { contestOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { games } from "../game/games";
import { Link } from "../platform/router";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { BackupReminder, HomeScreenNote } from "../settings/safekeeping";
import { BackButton } from "../ui/BackButton";
import { Button } from "../ui/Button";
import { saveDated } from "../ui/files";
import { Chart } from "./Chart";
import { csvOf } from "./csv";
import { Filters, Levels } from "./Filters";
import { currentFilter, type Filter, passes } from "./filter";
import { GameList } from "./GameList";
import { useReturn } from "./GameRow";
import { Races } from "./Races";
import { TimeSpent } from "./TimeSpent";
import { levelsPlayed, TotalsCard } from "./Totals";
import { UnderWay } from "./UnderWay";
import "./history.css";

export function HistoryScreen() {
  const known = games.archive.history.value;
  return known && <Statistics {...known} />;
}

function Statistics({ summaries, trouble }: History) {
  const today = currentDate();
  const levels = useMemo(() => levelsPlayed(summaries, today), [summaries, today]);
  const filter = currentFilter(summaries, levels);
  useReturn();
  return (
    <div class="history">
      <div class="history-head">
        <BackButton />
        <h1>{t("statistics")}</h1>
      </div>
      {trouble && (
        <p class="history-trouble" role="alert">
          {t(`history-trouble-${trouble}`)}
        </p>
      )}
      <BackupReminder />
      <UnderWay isOpen={!filter} />
      <Races />
      {filter ? (
        <>
          <Levels levels={levels} filter={filter} />
          <Level all={summaries} levels={levels} filter={filter} />
          <Foot summaries={summaries} />
        </>
      ) : (
        <Empty />
      )}
    </div>
  );
}

function Level({ all, levels, filter }: { all: Summary[]; levels: string[]; filter: Filter }) {
  const { level, boards, noFlags } = filter;
  const atLevel = useMemo(() => all.filter((it) => contestOf(it) === level), [all, level]);
  const summaries = useMemo(
    () => atLevel.filter((summary) => passes(filter, summary)),
    [atLevel, boards, noFlags],
  );
  return (
    <>
      <Filters atLevel={atLevel} levels={levels} filter={filter} />
      <div class="history-parts">
        <div class="history-figures">
          <TotalsCard all={all} summaries={summaries} filter={filter} />
          {level !== "other" && <Chart summaries={summaries} filter={filter} />}
        </div>
        {atLevel.length > 0 && <GameList summaries={summaries} filter={filter} />}
        <TimeSpent summaries={summaries} />
      </div>
    </>
  );
}

function Foot({ summaries }: { summaries: Summary[] }) {
  const save = () =>
    saveDated("history", "csv", new Blob([csvOf(summaries)], { type: "text/csv" }));
  return (
    <div class="history-foot">
      <p class="quiet">{t("best-time-rule")}</p>
      <HomeScreenNote only="before" />
      {summaries.length > 0 && (
        <Button icon="download" once onClick={save}>
          {t("history-export")}
        </Button>
      )}
    </div>
  );
}

function Empty() {
  return (
    <div class="history-empty">
      <svg viewBox="0 0 120 56" aria-hidden="true">
        <path class="trend" d="M6 10C30 12 34 30 58 33S92 44 114 46" />
        <path class="dots" d="M10 18h.1M26 8h.1M40 33h.1M57 23h.1M72 44h.1M90 34h.1M106 52h.1" />
      </svg>
      <p>{t("history-empty")}</p>
      <Link href="/" class="button primary">
        {t("play-today")}
      </Link>
      <HomeScreenNote only="after" />
    </div>
  );
}
