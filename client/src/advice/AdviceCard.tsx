import { contestOf } from "../game/archive/bests";
import { levelText } from "../game/texts";
import { t } from "../platform/words/words";
import { AdviceNote } from "./AdviceNote";
import type { Findings } from "./studies";

/** The advice under the name of its level, for a screen that does not say which level it is. */
export function AdviceCard({ findings }: { findings: Findings }) {
  const [game] = findings.summaries;
  if (!game) return null;
  return (
    <section class="advice-card">
      <h2>{t("advice-title-at", { level: levelText(contestOf(game)) })}</h2>
      <AdviceNote findings={findings} />
    </section>
  );
}
