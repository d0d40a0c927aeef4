import { useState } from "preact/hooks";
import { games } from "../game/games";
import { addDays } from "../platform/dates";
import { Link } from "../platform/router";
import { store } from "../platform/storage/store";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { dateText } from "../ui/format";
import { dailyOutcomes } from "./streaks";
import "./calendar.css";

const FIRST_MONTH = "2000-01-01";

const monthOf = (date: string) => `${date.slice(0, 7)}-01`;

interface Week {
  /** From 1 for Monday to 7 for Sunday. */
  firstDay: number;
}

/** It goes by the browser's region, whatever the page's language. Monday where none is known. */
function firstWeekday(): number {
  // Older browsers have a property where newer ones have a method, and some have neither.
  const locale: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(
    navigator.language,
  );
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

export function Calendar({ today }: { today: string }) {
  const [month, setMonth] = useState(monthOf(today));
  const results = dailyOutcomes(store, games.archive.history.value?.summaries ?? [], today);
  const hasOpenRound = results[addDays(today, -1)] === "open";
  const corner = addDays(month, -((new Date(month).getUTCDay() + 7 - firstWeekday()) % 7));
  const dates = Array.from({ length: 42 }, (_, index) => addDays(corner, index));

  function day(date: string) {
    const number = monthOf(date) === month && Number(date.slice(8));
    if (!number || date > today) return <span key={date}>{number}</span>;
    const long = dateText(date, { dateStyle: "long" });
    const label = results[date] ? t(`day-${results[date]}`, { date: long }) : long;
    return (
      <Link
        key={date}
        href={`/b/${date}`}
        class={results[date]}
        current={date === today}
        label={label}
      >
        {number}
      </Link>
    );
  }

  return (
    <Dialog title={t("past-boards")}>
      <div class="month">
        <Button
          icon="back"
          label={t("previous-month")}
          disabled={month === FIRST_MONTH}
          onClick={() => setMonth(monthOf(addDays(month, -1)))}
        />
        <h3 aria-live="polite">{dateText(month, { month: "long", year: "numeric" })}</h3>
        <Button
          icon="next"
          label={t("next-month")}
          disabled={month === monthOf(today)}
          onClick={() => setMonth(monthOf(addDays(month, 31)))}
        />
      </div>
      <div class="calendar">
        {dates.slice(0, 7).map((date) => (
          <span key={`head${date}`} aria-hidden="true">
            {dateText(date, { weekday: "narrow" })}
          </span>
        ))}
        {dates.map(day)}
      </div>
      <p class="quiet">{inTurn(t("past-is-practice"), hasOpenRound && t("begun-round-counts"))}</p>
    </Dialog>
  );
}
