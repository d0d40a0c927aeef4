// How a round of five is going, and how it ended.
import { dueMistakes, openMistakes } from "../coach/mistakes";
import { addressOf, Link } from "../platform/router";
import { currentDate } from "../platform/today";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { dateText } from "../ui/format";
import { ResultCard, type Square, Squares } from "../ui/ResultCard";
import { shareText } from "../ui/sharing";
import { ROUND } from "./supply";
import { daysInARow, shareTextOf } from "./todaysFive";

const DAY_AND_MONTH = { day: "numeric", month: "long" } as const;

/** One dot for each puzzle of a round. The words beside it say the same. */
export function Pips({ results, all = ROUND }: { results: boolean[]; all?: number }) {
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: all }, (_, place) => (
        <i class={place >= results.length ? "" : results[place] ? "solved" : "missed"} />
      ))}
    </span>
  );
}

export function FiveResult(props: { date: string; results: boolean[]; fresh: boolean }) {
  const { date, results, fresh } = props;
  const solved = results.filter(Boolean).length;
  const squares = results.map(
    (isSolved, at): Square => ({
      state: isSolved ? "won" : "lost",
      name: t(isSolved ? "five-solved" : "five-missed", { place: at + 1 }),
    }),
  );
  const run = t("five-days", { date: dateText(date, DAY_AND_MONTH), days: daysInARow(date) });
  const share = () =>
    shareText(shareTextOf(date, results, addressOf("/train/today")), t("result-copied"));
  return (
    <div class="stage">
      <ResultCard
        tone={solved === ROUND ? "won" : "plain"}
        fresh={fresh}
        verdict={t(solved === ROUND ? "five-perfect" : "five-first-try")}
        figures={[{ value: `${solved}/${ROUND}` }]}
        extra={<Squares squares={squares} />}
        context={inTurn(run, date === currentDate() && t("five-tomorrow"))}
        action={{ label: t("share"), icon: "share", onClick: share }}
      >
        <Link href="/train/mixed" class="button">
          {t("round-keep-going")}
        </Link>
      </ResultCard>
    </div>
  );
}

function afterword(name: string, results: boolean[]): string {
  if (name !== "mistakes") return t(results.every(Boolean) ? "round-perfect" : "round-missed");
  const [next] = openMistakes();
  if (!next || dueMistakes().length) return t("mistakes-how");
  return t("mistakes-next", { date: dateText(next.due, DAY_AND_MONTH) });
}

interface RoundEndProps {
  name: string;
  results: boolean[];
  /** The lesson to offer after a round with a miss. */
  lesson?: string;
  onMore?(): void;
}

export function RoundEnd({ name, lesson, results, onMore }: RoundEndProps) {
  const solved = results.filter(Boolean).length;
  return (
    <>
      <div class="stage">
        <div class="round-end" role="status">
          <Pips results={results} all={results.length} />
          <h2>
            {results.length
              ? t("round-score", { solved, all: results.length })
              : t("mistakes-empty")}
          </h2>
          <p>{afterword(name, results)}</p>
          {lesson && solved < results.length && (
            <Link href={`/learn/${lesson}`} class="button">
              {t("round-lesson")}
            </Link>
          )}
        </div>
      </div>
      <div class="actions">
        <Link href="/train" class="button">
          {t("train-all")}
        </Link>
        {onMore ? (
          <Button kind="primary" once onClick={onMore}>
            {t("round-more")}
          </Button>
        ) : (
          <Link href="/train/mixed" class="button primary">
            {t("round-keep-going")}
          </Link>
        )}
      </div>
    </>
  );
}
