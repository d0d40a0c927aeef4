import { useEffect } from "preact/hooks";
import { dailyOutcomes, dailyStatistics } from "../daily/streaks";
import { readHistory } from "../game/archive/archive";
import { STANDARD_LEVELS } from "../game/levels";
import { NO_RECORD, recordSlot } from "../game/records";
import { Link } from "../platform/router";
import type { LevelRecord } from "../platform/storage/schemas";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { BackupReminder, HomeScreenNote } from "../settings/safekeeping";
import { Dialog } from "../ui/Dialog";
import { Figures } from "../ui/Figures";
import { rateText, timeText } from "./texts";

const TOTALS = ["played", "won", "streak", "bestStreak"] as const;

type Row = [string, (record: LevelRecord) => string | number];

const rows = (): Row[] => [
  [t("best-time"), ({ bestMs }) => timeText(bestMs)],
  [t("win-rate"), ({ won, played }) => rateText(won, played)],
  ...TOTALS.map((name): Row => [t(`total-${name}`), (record) => record[name]]),
];

/** The way to the history is through here, so it is read while the player looks. */
function prepareHistory(): void {
  Promise.all([import("./HistoryScreen"), readHistory(store)]).catch(() => {});
}

export function Statistics() {
  useEffect(prepareHistory, []);
  const today = currentDate();
  const daily = dailyStatistics(dailyOutcomes(store, today), today);
  const records = STANDARD_LEVELS.map(
    (level) => recordSlot(store, level).current.value ?? NO_RECORD,
  );
  return (
    <Dialog title={t("statistics")}>
      <BackupReminder />
      <h3>{t("daily-name")}</h3>
      <Figures
        figures={[
          ...TOTALS.map((name) => [daily[name], t(`total-${name}`)]),
          [rateText(daily.won, daily.played), t("win-rate")],
        ]}
      />
      <h3>{t("section-classic")}</h3>
      <table>
        <thead>
          <tr>
            <td />
            {STANDARD_LEVELS.map((level) => (
              <th key={level} scope="col">
                {t(`level-${level}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows().map(([name, cellOf]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {records.map((record) => (
                <td>{cellOf(record)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{t("best-time-rule")}</p>
      <div class="data-actions">
        <Link href="/history" class="button primary">
          {t("to-history")}
        </Link>
      </div>
      {daily.played + records.reduce((sum, { played }) => sum + played, 0) > 0 && (
        <HomeScreenNote only="before" />
      )}
    </Dialog>
  );
}
