import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { retryOf } from "../game/again";
import { clockOf, type Game, hasNote, openedOf, safeCountOf, statusOf } from "../game/game";
import { games } from "../game/games";
import { isHelperPress } from "../game/log";
import type { Ending } from "../game/screen/GameScreen";
import { openReview } from "../game/screen/reviewRoute";
import { addDays } from "../platform/dates";
import { addressOf, Link, navigate } from "../platform/router";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { clockText, dateText } from "../ui/format";
import { useTick } from "../ui/hooks";
import { ResultCard, type Square, Squares } from "../ui/ResultCard";
import { shareText } from "../ui/sharing";
import { noteResultSeen } from "./rounds";
import { shareTextOf } from "./share";
import { dailyOutcomes, type Outcomes, streakOn } from "./streaks";

interface DailyResultProps extends Ending {
  /** When the next board comes. Null once it has come. */
  nextAt: number | null;
  /** A link to another date's round. */
  children?: ComponentChildren;
}

function Countdown({ to }: { to: number }) {
  const time = useTick(() => clockText(to - Date.now()));
  return <span role="timer">{t("daily-next-board", { time })}</span>;
}

function weekUpTo(last: string, outcomes: Outcomes): Square[] {
  return Array.from({ length: 7 }, (_, index) => {
    const date = addDays(last, index - 6);
    const outcome = outcomes[date];
    const day = dateText(date, { weekday: "long" });
    return {
      state: outcome === "won" || outcome === "lost" ? outcome : "none",
      name: t(`day-${outcome ?? "missed"}`, { date: day }),
      caption: dateText(date, { weekday: "narrow" }),
    };
  });
}

function figureOf(game: Game) {
  const cells = `${openedOf(game)}/${safeCountOf(game.board)}`;
  if (statusOf(game) === "lost") return { value: cells, label: t("daily-cells") };
  // An old round may have no clock, and one that was played on offline has too short a time.
  const isTimed = clockOf(game) > 0 && !hasNote(game, "untimed");
  const label = t("daily-helped", { helpers: game.log.filter(isHelperPress).length });
  return { value: isTimed ? clockText(clockOf(game)) : cells, label };
}

const practise = (round: Game) => navigate(games.keep(retryOf(round)));

/** All of it is as of the round's own date, so it stays true on any later day. */
export function DailyResult({ game, nextAt, children, ...ending }: DailyResultProps) {
  const date = game.board.id;
  useEffect(() => noteResultSeen(date), [date]);
  const outcomes = dailyOutcomes(
    store,
    games.archive.history.value?.summaries ?? [],
    currentDate(),
  );
  const isWon = statusOf(game) === "won";
  const text = shareTextOf(game, addressOf(""));
  const share = () => shareText(text, t("result-copied"));
  return (
    <ResultCard
      {...ending}
      tone={isWon ? "won" : "lost"}
      verdict={t(isWon ? "won" : "lost")}
      figures={[figureOf(game)]}
      extra={<Squares squares={weekUpTo(date, outcomes)} />}
      context={
        <>
          {dateText(date, { day: "numeric", month: "short" })}
          {isWon && <b> · {t("daily-streak", { days: streakOn(outcomes, date) })}</b>}
          {nextAt !== null && (
            <>
              {" · "}
              <Countdown to={nextAt} />
            </>
          )}
          {isWon && hasNote(game, "untimed") && <span class="line"> {t("daily-untimed")}</span>}
          {children}
        </>
      }
      action={{ label: t("share"), onClick: share }}
    >
      {nextAt !== null && (
        <Link href="/race" class="button wraps">
          {t("race-today")}
        </Link>
      )}
      <Button once onClick={openReview}>
        {t("review")}
      </Button>
      {nextAt === null ? (
        <Button once onClick={() => practise(game)}>
          {t("retry")}
        </Button>
      ) : (
        <Link href="/train/today" class="button">
          {t("daily-train")}
        </Link>
      )}
    </ResultCard>
  );
}
