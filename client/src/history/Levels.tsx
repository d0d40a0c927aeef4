import { t } from "../platform/words/words";
import { Icon } from "../ui/icons";
import { changeFilter } from "./filter";
import { levelText, timeText } from "./texts";
import type { Totals } from "./totals";

/** Any more are custom sizes, and are in the list of levels. */
const MOST_SHOWN = 6;

function choose(level: string): void {
  changeFilter({ level, grade: "", guessing: "" });
  // The button that was pressed is about to go.
  document.getElementById("history-level")?.focus();
}

export function Levels({ totals }: { totals: Map<string, Totals> }) {
  return (
    <section class="history-card history-lead">
      <h2>{t("history-all-time")}</h2>
      <ul class="history-rows">
        {[...totals].slice(0, MOST_SHOWN).map(([level, { played, won, bestMs }]) => (
          <li key={level}>
            <button type="button" class="history-row" onClick={() => choose(level)}>
              <span class="what">
                <b>{levelText(level)}</b> <small>{t("history-won-of", { won, played })}</small>
              </span>{" "}
              {bestMs !== null && (
                <span class="score">
                  <b>{timeText(bestMs)}</b> <small>{t("best-time")}</small>
                </span>
              )}
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
