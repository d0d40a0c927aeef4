// What a level, a game and its date are called.
import type { Size } from "../engine/types";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { dateText } from "../ui/format";
import { contestOf } from "./archive/bests";
import type { Summary } from "./archive/summary";
import { levelSized } from "./levels";
import type { Standing } from "./standing";

export const joined = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");

/** Why a game or its time does not count, in a few words. */
export const reasonText = (standing: Standing) =>
  standing === "counts" ? null : t(`history-standing-${standing}`);

/** For a level as `contestOf` gives it, such as "20x20x70". */
export const isCustom = (level: string) => /^\d/.test(level);

export function levelText(level: string): string {
  if (level === "daily") return t("daily-name");
  if (!isCustom(level)) return level === "other" ? t("history-other-boards") : t(`level-${level}`);
  const [width = 0, height = 0, mines = 0] = level.split("x").map(Number);
  return t("board-size", { width, height, mines });
}

/** `date` is that of a daily board. */
export function boardText({ width, height, mine_count: mines }: Size, date: string | null): string {
  if (date)
    return t("history-daily-of", { date: dateText(date, { day: "numeric", month: "short" }) });
  const level = levelSized({ width, height, mine_count: mines });
  return level ? t(`level-${level}`) : t("board-size", { width, height, mines });
}

export function gameText(summary: Summary): string {
  const { level, date } = summary;
  return date || level === "other" ? boardText(summary, date) : levelText(contestOf(summary));
}

/** With the weekday this year, and with the year before it. */
export function dayText(date: string): string {
  const isThisYear = date.startsWith(currentDate().slice(0, 4));
  const rest = isThisYear ? ({ weekday: "short" } as const) : ({ year: "numeric" } as const);
  return dateText(date, { day: "numeric", month: "short", ...rest });
}

/** By locale and kind. Making one takes longer than drawing a row. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** In the player's own time zone, with the hour this year and with the year before it. */
export function whenText({ at }: Pick<Summary, "at">): string {
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  const rest = isThisYear
    ? ({ hour: "2-digit", minute: "2-digit" } as const)
    : ({ year: "numeric" } as const);
  const locale = t("date-locale");
  const key = `${locale} ${isThisYear}`;
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", ...rest });
  formats.set(key, format);
  return format.format(at);
}
