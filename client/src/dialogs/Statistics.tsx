import { STANDARD_LEVELS } from "../classic/levels";
import { NO_RECORD, recordSlot } from "../classic/records";
import { dailyStatistics, resultsSlot } from "../daily/results";
import { todaySlot } from "../daily/today";
import type { LevelRecord } from "../storage/schemas";
import { Dialog } from "../ui/Dialog";
import { exactClockText } from "../ui/format";
import { words as common } from "../words/common";
import { words } from "../words/dialogs";

const TOTALS = ["played", "won", "streak", "bestStreak"] as const;

const ROWS: [string, (record: LevelRecord) => string | number][] = [
  [words.bestTime, ({ bestMs }) => (bestMs === null ? "–" : exactClockText(bestMs))],
  [words.winRate, ({ won, played }) => (played ? `${Math.round((100 * won) / played)}%` : "–")],
  ...TOTALS.map((name): (typeof ROWS)[number] => [words.totals[name], (record) => record[name]]),
];

/** The server's date while it is known to hold, and this device's after that. */
function currentDate(): string {
  const today = todaySlot.current.value;
  if (today && Date.now() < today.nextAt) return today.date;
  return new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);
}

export function Statistics() {
  const daily = dailyStatistics(resultsSlot.current.value ?? {}, currentDate());
  const records = STANDARD_LEVELS.map((level) => recordSlot(level).current.value ?? NO_RECORD);
  return (
    <Dialog title={common.statistics}>
      <h3>{common.sections[""]}</h3>
      <div class="figures">
        {TOTALS.map((name) => (
          <p key={name} class="figure">
            <b>{daily[name]}</b> {words.totals[name]}
          </p>
        ))}
      </div>
      <h3>{common.sections.classic}</h3>
      <table>
        <thead>
          <tr>
            <td />
            {STANDARD_LEVELS.map((level) => (
              <th key={level} scope="col">
                {common.levels[level]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([name, cellOf]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {records.map((record) => (
                <td>{cellOf(record)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{words.bestTimeRule}</p>
    </Dialog>
  );
}
