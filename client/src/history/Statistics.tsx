import { dailyOutcomes, dailyStatistics } from "../daily/streaks";
import { levelTotals, type Totals } from "../game/archive/totals";
import { games } from "../game/games";
import { STANDARD_LEVELS } from "../game/levels";
import { Link } from "../platform/router";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { BackupReminder, HomeScreenNote } from "../settings/safekeeping";
import { Dialog } from "../ui/Dialog";
import { Figures } from "../ui/Figures";
import { rateText, timeText } from "./texts";

const TOTALS = ["played", "won", "streak", "bestStreak"] as const;

type Row = [string, (record: Totals) => string | number];

const rows = (): Row[] => [
  [t("best-time"), ({ bestMs }) => timeText(bestMs)],
  [t("win-rate"), ({ won, played }) => rateText(won, played)],
  ...TOTALS.map((name): Row => [t(`total-${name}`), (record) => record[name]]),
];

export function Statistics() {
  const history = games.archive.history.value?.summaries;
  if (!history) return null;
  const today = currentDate();
  const daily = dailyStatistics(dailyOutcomes(store, history, today), today);
  const records = STANDARD_LEVELS.map((level) => levelTotals(store, history, level));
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
