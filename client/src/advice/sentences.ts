// The advice in words.
import { secondsText } from "../coach/review/labels";
import { themeNamed } from "../coach/themes";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { decimalText, percentText } from "../ui/format";
import type { Weakness } from "./advice";
import type { Improvement } from "./improvement";

export function costText({ cause, amount }: Weakness): string {
  if (cause === "losing") return t("advice-losing", { share: percentText(amount) });
  return t(`advice-cost-${cause}`, { seconds: secondsText(amount) });
}

function trendText({ cause, before }: Weakness): string | false {
  if (before === null) return false;
  const seconds = t("advice-seconds", { seconds: secondsText(before.amount) });
  const amount = cause === "losing" ? percentText(before.amount) : seconds;
  return t(before.isRealChange ? "advice-before" : "advice-before-alike", { amount });
}

/** The trend, and what to do differently. A technique has its drill for that. */
export function detailText(weakness: Weakness): string {
  const { habit } = weakness;
  return inTurn(trendText(weakness), !themeNamed(habit) && t(`advice-tip-${habit}`));
}

export function improvementText({ grade, before, now, wins }: Improvement): string {
  const speeds = { before: decimalText(before, 2), now: decimalText(now, 2) };
  const gain = percentText(now / before - 1);
  return inTurn(
    t("advice-faster", { gain, grade: grade ?? "random" }),
    t("advice-faster-figures", { ...speeds, wins }),
  );
}
