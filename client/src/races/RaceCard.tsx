import type { ComponentChildren } from "preact";
import { clockOf, type FinishedGame, openedOf, safeCountOf } from "../game/game";
import { standingOf, whyNotText } from "../game/standing";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { ResultCard } from "../ui/ResultCard";
import { ownName } from "./NameField";
import { type Race, type Row, tableOf } from "./race";
import type { Run } from "./run";
import { sendRace } from "./share";
import { Table } from "./Table";
import { scoreText } from "./texts";
import { outcomeOf, type Verdict, verdictOn } from "./verdict";
import { useWatchable, watchOneOf } from "./Watch";

interface RaceCardProps {
  race: Race;
  /** The game that the card is about. Without it, the card is about the player's run. */
  game?: FinishedGame;
  fresh?: boolean;
  /** Why the game was lost. */
  note?: ComponentChildren;
  /** Two quieter actions. */
  children: ComponentChildren;
}

type Score = Pick<Run, "ms" | "left">;

const scoreOf = (game: FinishedGame): Score => ({
  ms: clockOf(game),
  left: safeCountOf(game.board) - openedOf(game),
});

function wordsFor({ race, game }: RaceCardProps, rows: Row[]): Verdict {
  const own = rows.find(({ isOwn }) => isOwn);
  if (!own) return { tone: "plain", verdict: t("race-table") };
  if (!game) return verdictOn(own, rows);
  const outcome = outcomeOf(scoreOf(game));
  if (race.tries[0]?.gameId !== game.id) return { ...outcome, context: t("race-later-try") };
  const standing = standingOf(game);
  const hasReason = standing !== "counts" && outcome.tone === "won";
  return hasReason ? { ...outcome, context: whyNotText(standing) } : verdictOn(own, rows);
}

/** The table of a race that the player has finished. Its main action sends the table on. */
export function RaceCard(props: RaceCardProps) {
  const { race, game, fresh, note, children } = props;
  const { course } = race;
  const rows = tableOf(race, ownName());
  const score = game ? scoreOf(game) : rows.find(({ isOwn }) => isOwn)?.run;
  const label = score?.left ? t("cleared") : undefined;
  const watchable = useWatchable(race);
  return (
    <ResultCard
      {...wordsFor(props, rows)}
      fresh={fresh}
      note={note}
      figures={score && [{ value: scoreText(score, course), label }]}
      details={<Table course={course} rows={rows} />}
      action={{ label: t("race-send"), onClick: () => sendRace(course) }}
    >
      {watchable.length > 0 && (
        <Button once onClick={() => watchOneOf(course, watchable)}>
          {t("race-watch")}
        </Button>
      )}
      {children}
    </ResultCard>
  );
}
