// The card under a challenge's board until its first move.
import { boardNameOf } from "../game/archive/summary";
import { clockOf, type FinishedGame, type Game, hasNote, isOver } from "../game/game";
import { games } from "../game/games";
import type { Session } from "../game/session";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { exactClockText } from "../ui/format";
import { useAnswer } from "../ui/hooks";
import { ResultCard } from "../ui/ResultCard";
import { NewGameLink, scoreOf, sideBySide } from "./ChallengeResult";
import { type Friend, rivalOf, useFriend } from "./friend";
import { watch } from "./keeping";
import "./challenge.css";

/** A card's main action that opens the board's marked start. */
function startAction(session: Session, label: string) {
  const { start } = session.game.value.board;
  return { label, onClick: () => start && session.act("open", start) };
}

/** For someone who may never have played. */
function Invitation({ session, friend }: { session: Session; friend: Friend | null }) {
  const { mine_count: count } = session.game.value.board;
  const theirs = friend?.game;
  const figure =
    friend?.result === "time"
      ? { value: exactClockText(friend.ms), label: t("challenge-to-beat") }
      : { value: String(count), label: t("challenge-mines", { count }) };
  return (
    <ResultCard
      tone="plain"
      verdict={t(friend?.result === "loss" ? "challenge-invitation-lost" : "challenge-invitation")}
      figures={[figure]}
      context={t("challenge-rules")}
      action={startAction(session, t("start"))}
    >
      {theirs && (
        <Button once onClick={() => watch(theirs)}>
          <span>
            {t("challenge-watch-first")} <small>{t("challenge-watch-cost")}</small>
          </span>
        </Button>
      )}
    </ResultCard>
  );
}

/** A link that comes back: the friend's game beside the player's own first one. */
function Answer(props: { session: Session; first: FinishedGame; friend: Friend }) {
  const { session, first, friend } = props;
  const theirs = friend.game;
  const { context, ...card } = sideBySide(first, t("challenge-first-game"), friend);
  const retry = startAction(session, t("retry"));
  return (
    <ResultCard
      {...card}
      context={
        <>
          {context} <span class="aside">{t("challenge-new-try")}</span>
        </>
      }
      action={theirs ? { label: t("challenge-watch"), onClick: () => watch(theirs) } : retry}
    >
      <NewGameLink />
    </ResultCard>
  );
}

function OwnLink({ session, first }: { session: Session; first: FinishedGame }) {
  return (
    <ResultCard
      tone="plain"
      verdict={t("challenge-own")}
      figures={[{ value: scoreOf(first) }]}
      context={t("challenge-new-try")}
      action={startAction(session, t("retry"))}
    >
      <NewGameLink />
    </ResultCard>
  );
}

async function firstGameOn(game: Game): Promise<FinishedGame | undefined> {
  const played = await games.on(boardNameOf(game));
  return played.flatMap((each) => (each.game && isOver(each.game) ? [each.game] : []))[0];
}

/** Null once the game has begun, and where the note under the board says all there is to say. */
export function useInvitation(session: Session, isChallenge: boolean) {
  const game = session.game.value;
  const friend = useFriend(game);
  const isOpen = isChallenge && game.log.every(({ action }) => action === "seen") && !game.replaced;
  const isSeen = hasNote(game, "seen");
  const { answer: first } = useAnswer(isOpen && isSeen ? game.id : null, () => firstGameOn(game));
  if (!isOpen) return null;
  if (!isSeen) return game.board.start && <Invitation session={session} friend={friend} />;
  if (!first || !friend) return null;
  if (friend.ms === clockOf(first)) return <OwnLink session={session} first={first} />;
  // A retry follows a card that has compared the two games.
  const isNews = friend.ms !== rivalOf(first)?.ms;
  return isNews ? <Answer session={session} first={first} friend={friend} /> : null;
}
