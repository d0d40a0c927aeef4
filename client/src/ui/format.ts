import { language, t } from "../platform/words/words";

const two = (number: number) => String(number).padStart(2, "0");

/** 1:05, or 1:01:05 past an hour. */
export function clockText(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${front}:${two(seconds % 60)}`;
}

export function decimalText(number: number, digits: number): string {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number.toLocaleString(language(), exactly);
}

/** 1:05.3, with the language's own decimal sign. */
export const exactClockText = (ms: number) =>
  clockText(ms) + decimalText((Math.floor(ms / 100) % 10) / 10, 1).slice(1);

export const percentText = (share: number) =>
  share.toLocaleString(language(), { style: "percent" });

/** Only certainty shows as 0 or 100. */
export function percentOf(chance: number): number {
  const rounded = Math.round(100 * chance);
  return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
}

export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(t("date-locale"), { timeZone: "UTC", ...options });
}
