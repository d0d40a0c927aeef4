// The history as a spreadsheet, by RFC 4180. Its names and numbers are the same in every language.
import { speedOf, winEfficiencyOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";

type Value = string | number | boolean | null | undefined;

const COLUMNS: Record<string, (summary: Summary) => Value> = {
  ended: ({ at }) => new Date(at).toISOString(),
  level: ({ level }) => (level === "other" ? "link" : level),
  daily_date: ({ date }) => date,
  width: ({ width }) => width,
  height: ({ height }) => height,
  mines: ({ mine_count }) => mine_count,
  no_guess: ({ noGuess }) => noGuess,
  grade: ({ grade }) => grade,
  result: ({ status }) => status,
  seconds: ({ ms }) => ms / 1000,
  time_counts: ({ standing }) => standing === "counts",
  bbbv: ({ bbbv }) => bbbv,
  bbbv_per_second: (summary) => speedOf(summary)?.toFixed(3),
  clicks: ({ clicks }) => clicks,
  avoidable_guesses: ({ study }) => study?.avoidable,
  id: ({ id }) => id,
  efficiency: (summary) => winEfficiencyOf(summary)?.toFixed(3),
  standing: ({ standing }) => standing,
};

/** A restored id can be any text, and a spreadsheet runs what starts as a formula does. */
function cellOf(value: Value): string {
  const text = String(value ?? "").replace(/^(?=[\s=+\-@＝＋－＠])/, "'");
  // Some spreadsheets split at a semicolon or a tab, whatever the file's own separator is.
  const whole = text.replace(/([;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t\r\n]/.test(whole) ? `"${whole.replaceAll('"', '""')}"` : whole;
}

export function csvOf(summaries: Summary[]): string {
  const rows = summaries.map((it) => Object.values(COLUMNS).map((read) => cellOf(read(it))));
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
