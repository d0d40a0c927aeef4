import { useMemo } from "preact/hooks";
import type { History } from "../game/archive/archive";
import { Link } from "../platform/router";
import { t } from "../platform/words/words";
import { HomeScreenNote, saveDated } from "../settings/safekeeping";
import { Button } from "../ui/Button";
import { csvOf } from "./csv";
import { Filters } from "./Filters";
import { Form } from "./Form";
import { currentFilter, isContest, passes } from "./filter";
import { GameList } from "./GameList";
import { Levels } from "./Levels";
import { Techniques } from "./Techniques";
import { totalsByLevel } from "./totals";

function Empty() {
  return (
    <div class="history-empty">
      <svg viewBox="0 0 120 56" aria-hidden="true">
        <path class="trend" d="M6 10C30 12 34 30 58 33S92 44 114 46" />
        <path class="dots" d="M10 18h.1M26 8h.1M40 33h.1M57 23h.1M72 44h.1M90 34h.1M106 52h.1" />
      </svg>
      <p>{t("history-empty")}</p>
      <Link href="/classic" class="button primary">
        {t("daily-play-classic")}
      </Link>
      <HomeScreenNote only="after" />
    </div>
  );
}

export function Overview({ history: { summaries: results, trouble } }: { history: History }) {
  const totals = useMemo(() => totalsByLevel(results), [results]);
  const levels = [...totals.keys()];
  const filter = currentFilter(results, levels);
  const chosen = useMemo(
    () => results.filter((result) => passes(filter, result)),
    [results, filter.level, filter.grade, filter.guessing],
  );
  const saveCsv = () =>
    saveDated("history", "csv", new Blob([csvOf(results)], { type: "text/csv" }));
  return (
    <div class="history">
      <div class="history-head">
        <h1>{t("title-history")}</h1>
        {results.length > 0 && (
          <Button icon="download" once onClick={saveCsv}>
            {t("history-export")}
          </Button>
        )}
      </div>
      {trouble && (
        <p class="history-trouble" role="alert">
          {t(`history-trouble-${trouble}`)}
        </p>
      )}
      {levels.length ? (
        <>
          <Filters filter={filter} levels={levels} />
          <div class="history-parts">
            {!filter.level && <Levels totals={totals} />}
            {isContest(filter.level) && <Form results={chosen} ever={totals.get(filter.level)} />}
            <GameList results={chosen} filter={filter} />
            <Techniques results={chosen} />
          </div>
        </>
      ) : (
        <Empty />
      )}
    </div>
  );
}
