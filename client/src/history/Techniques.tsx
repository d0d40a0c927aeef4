import { useMemo } from "preact/hooks";
import { sumOf } from "../coach/study";
import { themeNamed } from "../coach/themes";
import type { Summary } from "../game/archive/summary";
import { Link } from "../platform/router";
import { t } from "../platform/words/words";
import { decimalText } from "../ui/format";
import { Icon } from "../ui/icons";

const TECHNIQUES = ["single", "1-1", "1-2", "1-2-1", "1-2-2-1", "pair", "frontier", "count"];
/** Older games would tell of the player as they were. */
const GAMES_STUDIED = 50;

/** What the reviews of these games found. Each technique leads to its puzzles. */
export function Techniques({ results }: { results: Summary[] }) {
  const studies = useMemo(
    // With a hint, or on a board seen before, neither the times nor the guesses are the player's.
    () =>
      results
        .flatMap(({ study, standing }) => (study && standing === "counts" ? [study] : []))
        .slice(-GAMES_STUDIED),
    [results],
  );
  const { thinking, reveals, avoidable } = sumOf(studies);
  const rows = TECHNIQUES.flatMap((name) => {
    const [moves = 0, ms = 0] = thinking[name] ?? [];
    return moves ? [{ name, moves, seconds: ms / moves / 1000 }] : [];
  });
  const slowest = Math.max(...rows.map(({ seconds }) => seconds)) || 1;
  return (
    <section class="history-card history-techniques">
      <h2>{t("history-techniques")}</h2>
      <p class="quiet">
        {studies.length
          ? t("history-studied", { games: studies.length })
          : t("history-review-first")}
      </p>
      <ul class="history-rows">
        {rows.map(({ name, moves, seconds }) => (
          <li key={name}>
            <Link href={`/train/${themeNamed(name) ?? "disguised"}`} class="history-row">
              <span class="what">
                <b>{name === "pair" ? t("history-other-pairs") : t(`drill-${name}`)}</b>{" "}
                <span class="meter" style={{ width: `${(100 * seconds) / slowest}%` }} />
              </span>
              <span class="score">
                <b>{t("history-seconds", { seconds: decimalText(seconds, 1) })}</b>{" "}
                <small>{t("history-moves", { moves })}</small>
              </span>
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
      {studies.length > 0 && (
        <p class="history-guesses">
          {t("history-guesses", {
            avoidable,
            reveals,
            rate: decimalText(avoidable / studies.length, 1),
          })}
        </p>
      )}
    </section>
  );
}
