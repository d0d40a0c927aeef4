import { AdviceNote } from "../advice/AdviceNote";
import { LEAST_GAMES } from "../advice/advice";
import { causesByCost } from "../advice/causes";
import { practiceFor } from "../advice/practice";
import type { Evidence } from "../advice/recent";
import { useFindings } from "../advice/studies";
import { secondsText } from "../coach/review/labels";
import { sumOf } from "../coach/study";
import type { Summary } from "../game/archive/summary";
import { t } from "../platform/words/words";
import { decimalText } from "../ui/format";
import { Row } from "./Row";

/** Less than this would show as 0.0 s. */
const LEAST_SHOWN_MS = 50;

/** The advice for these games, and under it what each cause costs. */
export function TimeSpent({ summaries }: { summaries: Summary[] }) {
  const findings = useFindings(summaries);
  if (!findings.recent.length && !findings.newer) return null;
  return (
    <section class="history-card history-costs">
      <h2>{t("advice-title")}</h2>
      <AdviceNote findings={findings} />
      {findings.recent.length > 0 && <Causes games={findings.recent} />}
    </section>
  );
}

/** Each leads to its practice. */
function Causes({ games }: { games: Evidence["recent"] }) {
  // A cost is scaled up to a whole board, which would make nonsense of one early loss.
  const known = games.length >= LEAST_GAMES ? causesByCost(games) : [];
  const costs = known.filter(({ ms }) => ms.value >= LEAST_SHOWN_MS);
  const highestMs = Math.max(...costs.map(({ ms }) => ms.value));
  const { reveals, avoidable } = sumOf(games);
  const rate = decimalText(avoidable / games.length, 1);
  return (
    <>
      {costs.length > 0 && <h3>{t("advice-costs")}</h3>}
      <ul class="history-rows">
        {costs.map((cost) => {
          const practice = practiceFor(cost);
          const width = `${(100 * cost.ms.value) / highestMs}%`;
          return (
            <li key={cost.cause}>
              <Row
                href={practice?.href}
                go={practice?.go}
                title={t(`advice-cause-${cost.cause}`)}
                value={t("advice-seconds", { seconds: secondsText(cost.ms.value) })}
                details={<span class="meter" style={{ width }} />}
                remark={null}
              />
            </li>
          );
        })}
      </ul>
      <p class="history-guesses">{t("history-guesses", { avoidable, reveals, rate })}</p>
    </>
  );
}
