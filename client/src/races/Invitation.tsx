import { type Game, hasNote, isStarted } from "../game/game";
import type { Session } from "../game/session";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { exactClockText } from "../ui/format";
import { ResultCard } from "../ui/ResultCard";
import { type Race, tableOf } from "./race";
import { Table } from "./Table";
import { timeToBeat } from "./useRace";
import { useWatchable, watchOneOf } from "./Watch";

/** A board with no marked start has no Start button, and so no card. */
export const needsInvitation = (game: Game) =>
  game.origin.kind === "challenge" && game.board.start !== null && !isStarted(game);

function headlineOf(race: Race | null): string {
  const runCount = race?.runs.length ?? 0;
  if (race?.date === currentDate()) return t("race-today");
  return t(runCount > 1 ? "race-invitation-group" : "race-invitation");
}

function contextOf(game: Game, race: Race | null): string {
  if (hasNote(game, "seen")) return t("race-seen");
  // Someone who was sent a link may never have played.
  const isFromFriend = !race?.date || race.runs.length > 0;
  return t(isFromFriend ? "race-rules" : "race-today-about");
}

interface InvitationProps {
  session: Session;
  /** Null while only the server knows the board. */
  race: Race | null;
}

/** The card before a race's first move: who has played, and nothing of the board. */
export function Invitation({ session, race }: InvitationProps) {
  const game = session.game.value;
  const { mine_count: count, start } = game.board;
  const watchable = useWatchable(race);
  const rows = race ? tableOf(race, "") : [];
  const bestMs = timeToBeat(game, race);
  const figure =
    bestMs === undefined
      ? { value: String(count), label: t("race-mines", { count }) }
      : { value: exactClockText(bestMs), label: t("race-to-beat") };
  return (
    <ResultCard
      tone="plain"
      verdict={headlineOf(race)}
      figures={[figure]}
      context={contextOf(game, race)}
      details={race && rows.length > 0 && <Table course={race.course} rows={rows} />}
      action={{ label: t("start"), onClick: () => start && session.act("open", start) }}
    >
      {race && watchable.length > 0 && (
        <Button once onClick={() => watchOneOf(race.course, watchable)}>
          <span>
            {t("race-watch-first")}{" "}
            {!hasNote(game, "seen") && <small>{t("race-watch-cost")}</small>}
          </span>
        </Button>
      )}
    </ResultCard>
  );
}
