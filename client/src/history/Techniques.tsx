import { useEffect, useMemo } from "preact/hooks";
import { sumOf } from "../coach/study";
import { themeNamed } from "../coach/themes";
import type { Study, Summary } from "../game/archive/summary";
import { t } from "../platform/words/words";
import { decimalText } from "../ui/format";
import { useWhile } from "../ui/hooks";
import { Row } from "./Row";
import { gamesToStudy, Studies } from "./studies";

const TECHNIQUES = ["single", "1-1", "1-2", "1-2-1", "1-2-2-1", "pair", "frontier", "count"];

/** How you think. It shows no figure until every one of its games has been reviewed. */
export function Techniques({ summaries }: { summaries: Summary[] }) {
  const studies = useWhile((leaving) => new Studies(leaving), []);
  const wanted = useMemo(() => gamesToStudy(summaries), [summaries]);
  useEffect(() => void studies.want(wanted), [wanted]);
  const answers = wanted.map((summary) => studies.of(summary));
  const left = answers.filter((answer) => answer === undefined).length;
  const found = answers.flatMap((answer) => answer ?? []);
  if (!left && !found.length) return null;
  const waiting = studies.isOffline.value ? t("history-studying-offline") : t("history-studying");
  return (
    <section class="history-card history-techniques">
      <h2>{t("history-techniques")}</h2>
      <p class="quiet" role="status">
        {left ? waiting : t("history-studied", { games: found.length })}
      </p>
      {left ? (
        <progress aria-label={waiting} max={wanted.length} value={wanted.length - left} />
      ) : (
        <Findings studies={found} />
      )}
    </section>
  );
}

/** Each technique leads to its puzzles. */
function Findings({ studies }: { studies: Study[] }) {
  const { thinking, reveals, avoidable } = sumOf(studies);
  const rows = TECHNIQUES.flatMap((name) => {
    const [moves = 0, ms = 0] = thinking[name] ?? [];
    return moves ? [{ name, moves, seconds: ms / moves / 1000 }] : [];
  });
  const slowest = Math.max(...rows.map(({ seconds }) => seconds)) || 1;
  const rate = decimalText(avoidable / studies.length, 1);
  return (
    <>
      <ul class="history-rows">
        {rows.map(({ name, moves, seconds }) => (
          <li key={name}>
            <Row
              href={`/train/${themeNamed(name) ?? "disguised"}`}
              title={name === "pair" ? t("history-other-pairs") : t(`drill-${name}`)}
              value={t("history-seconds", { seconds: decimalText(seconds, 1) })}
              details={<span class="meter" style={{ width: `${(100 * seconds) / slowest}%` }} />}
              remark={t("history-moves", { moves })}
            />
          </li>
        ))}
      </ul>
      <p class="history-guesses">{t("history-guesses", { avoidable, reveals, rate })}</p>
    </>
  );
}
