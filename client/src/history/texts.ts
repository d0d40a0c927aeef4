import { contestOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { t } from "../platform/words/words";
import { dateText, decimalText, exactClockText, percentOf, percentText } from "../ui/format";

const NOTHING = "–";

export const timeText = (ms?: number | null) => (ms == null ? NOTHING : exactClockText(ms));
export const speedText = (speed: number | null) => (speed ? decimalText(speed, 2) : NOTHING);
export const rateText = (won: number, played: number) =>
  played ? percentText(percentOf(won / played) / 100) : NOTHING;

/** For a level as `contestOf` gives it. */
export function levelText(level: string): string {
  const [width = 0, height = 0, mines] = level.split("x").map(Number);
  if (mines) return t("board-size", { width, height, mines });
  if (level === "daily") return t("daily-name");
  return level === "link" ? t("history-links") : t(`level-${level}`);
}

export function gameText(result: Summary): string {
  const { level, date, width, height, mine_count: mines } = result;
  if (!date) {
    return level === "link"
      ? t("board-size", { width, height, mines })
      : levelText(contestOf(result));
  }
  return t("history-daily-of", { date: dateText(date, { day: "numeric", month: "short" }) });
}

/** In the player's own time zone, with the hour this year and with the year before it. */
export function whenText({ at }: Summary): string {
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  const rest = isThisYear
    ? ({ hour: "2-digit", minute: "2-digit" } as const)
    : { year: "numeric" as const };
  return new Date(at).toLocaleString(t("date-locale"), { day: "numeric", month: "short", ...rest });
}

export const pathOf = ({ id }: Summary) => `/history/${encodeURIComponent(id)}#review`;
