// A move in a few words.
import type { Step } from "../../platform/api/types";
import { t } from "../../platform/words/words";
import { decimalText, percentOf } from "../../ui/format";
import type { Moment, Turn } from "./turns";

export const secondsText = (ms: number) => decimalText(ms / 1000, ms < 10_000 ? 1 : 0);

export function verdictText({ verdict, move, risk, wrongFlags, isFatal }: Turn): string {
  if (verdict === "mark")
    return t(wrongFlags.length ? "verdict-wrong-flag" : `played-${move.action}`);
  if (isFatal && wrongFlags.length) return t("verdict-misled");
  return risk === 1
    ? t("verdict-mine")
    : t(`verdict-${verdict}`, { percent: percentOf(risk ?? 0) });
}

export function momentText({ cause, turn: { risk, thinkingMs } }: Moment): string {
  if (cause === "pause") return t("moment-pause", { seconds: secondsText(thinkingMs) });
  return risk === null ? t("moment-fatal") : t(`moment-${cause}`, { percent: percentOf(risk) });
}

/** What a move or a step needed, if anything. */
export function techniqueText({ technique, pattern }: Turn | Step): string | undefined {
  if (pattern) return t("needed-pattern", { pattern });
  return technique ? t(`needed-${technique}`) : undefined;
}

/** Separate facts on one line. */
export const inRow = (...facts: (string | false | undefined)[]) =>
  facts.filter(Boolean).join(" · ");
