import { useMemo } from "preact/hooks";
import { bestOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Segments } from "../ui/Segments";
import { changeFilter, type Filter, LISTS } from "./filter";
import { GameRow } from "./GameRow";

const PAGE_SIZE = 10;
/** So few games are taken in at a glance, with no choice of lists. */
const FEW = 5;

function listed(summaries: Summary[], list: Filter["list"]): Summary[] {
  if (list === "best") return bestOf(summaries);
  const isListed = ({ status }: Summary) =>
    list === "all" || (status === "won") === (list === "won");
  return summaries.filter(isListed).reverse();
}

function Pager({ page, pages, turn }: { page: number; pages: number; turn(to: number): void }) {
  return (
    <div class="history-pager">
      <Button
        kind="plain"
        icon="back"
        label={t("history-newer")}
        disabled={page === 1}
        onClick={() => turn(page - 1)}
      />
      <input
        type="number"
        inputMode="numeric"
        min={1}
        max={pages}
        value={page}
        aria-label={t("history-page", { pages })}
        onChange={(event) => turn(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">/ {pages}</span>
      <Button
        kind="plain"
        icon="next"
        label={t("history-older")}
        disabled={page === pages}
        onClick={() => turn(page + 1)}
      />
    </div>
  );
}

export function GameList({ summaries, filter }: { summaries: Summary[]; filter: Filter }) {
  const { list, level } = filter;
  const games = useMemo(() => listed(summaries, list), [summaries, list]);
  const pages = Math.ceil(games.length / PAGE_SIZE);
  const page = Math.min(filter.page, pages);
  const start = (page - 1) * PAGE_SIZE;
  const shown = games.slice(start, start + PAGE_SIZE);
  const turn = (to: number) => changeFilter(filter, { page: to });
  return (
    <section class="history-card history-games">
      <h2>{t("history-games")}</h2>
      {(summaries.length > FEW || list !== "all") && (
        <Segments
          label={t("history-games")}
          choices={LISTS.filter((each) => each !== "best" || level !== "other")}
          chosen={list}
          nameOf={(each) => t(`history-list-${each}`)}
          onChoose={(each) => changeFilter(filter, { list: each })}
        />
      )}
      <p role="status" class={games.length ? "visually-hidden" : "quiet"}>
        {games.length
          ? t("history-showing", { from: start + 1, to: start + shown.length, count: games.length })
          : t("history-none")}
      </p>
      <ol class="history-rows">
        {shown.map((summary, at) => (
          <li key={summary.id} id={`game-${summary.id}`}>
            <GameRow summary={summary} rank={list === "best" ? at + 1 : undefined} />
          </li>
        ))}
      </ol>
      {pages > 1 && <Pager page={page} pages={pages} turn={turn} />}
    </section>
  );
}
