import { useState } from "preact/hooks";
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

function headlineOf(race: Race | null): string {
  const runCount = race?.runs.length ?? 0;
  if (race?.date === currentDate()) return t("race-today");
  return t(runCount > 1 ? "race-invitation-group" : "race-invitation");
}

function contextOf(game: Game, race: Race | null): string {
  if (hasNote(game, "seen")) return t("race-seen");
  // Someone who was sent a link may never have played.
  const isFromFriend = race?.date !== currentDate() || race.runs.length > 0;
  return t(isFromFriend ? "race-rules" : "race-today-about");
}

interface InvitationProps {
  session: Session;
  /** Null while only the server knows the board. */
  race: Race | null;
  onStart(): void;
}

/** The card before a race's first move: who has played, and nothing of the board. */
function Invitation({ session, race, onStart }: InvitationProps) {
  const game = session.game.value;
  const count = game.board.mine_count;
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
      action={{ label: t("start"), onClick: onStart }}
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

/** The card, if the game needs one. On a board with no marked start, Start only puts it away. */
export function useInvitation(session: Session, race: Race | null) {
  const [acceptedId, setAcceptedId] = useState("");
  const game = session.game.value;
  if (game.origin.kind !== "challenge" || isStarted(game) || game.id === acceptedId) return null;
  const { start } = game.board;
  const onStart = () => (start ? session.act("open", start) : setAcceptedId(game.id));
  return <Invitation session={session} race={race} onStart={onStart} />;
}
