// How a round is going, and how it ended.
import { dueMistakes, openMistakes } from "../coach/mistakes";
import { addressOf, Link, navigate } from "../platform/router";
import { currentDate } from "../platform/today";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { dateText } from "../ui/format";
import { ResultCard, type Square, Squares } from "../ui/ResultCard";
import { shareText } from "../ui/sharing";
import type { Round } from "./rounds/Round";
import { ROUND_SIZE } from "./rounds/record";
import { daysInARow } from "./rounds/todaysFive";

const DAY_AND_MONTH = { day: "numeric", month: "long" } as const;

/** One dot for each puzzle of a round. The words beside it say the same. */
export function Pips({ results, all = ROUND_SIZE }: { results: boolean[]; all?: number }) {
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: all }, (_, place) => (
        <i class={place >= results.length ? "" : results[place] ? "solved" : "missed"} />
      ))}
    </span>
  );
}

const solvedIn = (results: boolean[]) => results.filter(Boolean).length;

function squareOf(isSolved: boolean, at: number): Square {
  const name = t(isSolved ? "five-solved" : "five-missed", { place: at + 1 });
  return { state: isSolved ? "won" : "lost", name };
}

export const titleOf = (name: string, { source }: Round) =>
  name === "today" && !source.date ? t("five-of-another-day") : t(`drill-${name}`);

function scoreText(name: string, round: Round): string {
  const { results } = round;
  const link = round.source.linkTo?.(round.puzzles ?? []);
  const [title, date] = [titleOf(name, round), round.source.date];
  return [
    date ? `Fair Mines ${date} · ${title}` : `Fair Mines · ${title}`,
    t("round-score", { solved: solvedIn(results), all: results.length }),
    results.map((isSolved) => (isSolved ? "🟩" : "⬜")).join(""),
    ...(link ? [addressOf(link)] : []),
  ].join("\n");
}

function aboutMistakes(): string {
  const [next] = openMistakes();
  if (!next || dueMistakes().length) return t("mistakes-how");
  return t("mistakes-next", { date: dateText(next.due, DAY_AND_MONTH) });
}

function afterword(name: string, { source: { date } }: Round): string {
  if (name === "mistakes") return aboutMistakes();
  if (!date) return t("round-share-about");
  const run = t("five-days", { date: dateText(date, DAY_AND_MONTH), days: daysInARow(date) });
  return inTurn(run, date === currentDate() && t("five-tomorrow"));
}

function NoMistakes() {
  return (
    <div class="round-end" role="status">
      <h2>{t("mistakes-empty")}</h2>
      <p>{aboutMistakes()}</p>
      <Link href="/train/mixed" class="button primary">
        {t("round-keep-going")}
      </Link>
    </div>
  );
}

interface RoundEndProps {
  name: string;
  round: Round;
  /** The lesson to offer after a round with a miss. */
  lesson?: string;
  /** Starts the drill's next round. */
  onMore(): void;
}

function Score({ name, round, lesson, onMore }: RoundEndProps) {
  const { results, source } = round;
  const isPerfect = results.every(Boolean);
  const share = {
    label: t("share"),
    icon: "share" as const,
    onClick: () => shareText(scoreText(name, round), t("result-copied")),
  };
  const hasMore = name === "mistakes" ? dueMistakes().length > 0 : !source.id;
  const goOn = hasMore
    ? { label: t(name === "mistakes" ? "round-more-mistakes" : "round-more"), onClick: onMore }
    : { label: t("round-keep-going"), onClick: () => navigate("/train/mixed") };
  // A drill is for going on with, and puzzles that others have too are for comparing.
  const [main, other] = source.id ? [share, goOn] : [goOn, share];
  return (
    <ResultCard
      tone={isPerfect ? "won" : "plain"}
      fresh={!round.isOld}
      verdict={t(isPerfect ? "round-perfect" : "round-first-try")}
      figures={[{ value: `${solvedIn(results)}/${results.length}` }]}
      extra={results.length <= ROUND_SIZE && <Squares squares={results.map(squareOf)} />}
      context={afterword(name, round)}
      action={main}
    >
      <Button once onClick={other.onClick}>
        {other.label}
      </Button>
      {lesson && !isPerfect && (
        <Link href={`/learn/${lesson}`} class="button">
          {t("round-lesson")}
        </Link>
      )}
    </ResultCard>
  );
}

export function RoundEnd(props: RoundEndProps) {
  return props.round.results.length ? <Score {...props} /> : <NoMistakes />;
}
