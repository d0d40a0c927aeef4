import { canGoOn, goneOn, retryOf } from "../game/again";
import {
  clockOf,
  type FinishedGame,
  type Game,
  openedOf,
  safeCountOf,
  statusOf,
} from "../game/game";
import type { Ending } from "../game/screen/GameScreen";
import { openReview } from "../game/screen/reviewRoute";
import { Link } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { exactClockText, percentOf, percentText } from "../ui/format";
import { ResultCard } from "../ui/ResultCard";
import { compare } from "./comparison";
import type { Friend } from "./friend";
import { watch } from "./keeping";
import { challenge } from "./share";

/** The time of a win, or how much of the board a loss had opened. */
export function scoreOf(game: FinishedGame): string {
  if (statusOf(game) === "won") return exactClockText(clockOf(game));
  return percentText(percentOf(openedOf(game) / safeCountOf(game.board)) / 100);
}

/** The parts of a `ResultCard` that set one game beside the other. */
export function sideBySide(own: FinishedGame, label: string, friend: Friend) {
  const { leader, ...words } = compare(own, friend);
  const yours = { value: scoreOf(own), label, faint: leader === "friend" };
  const value = friend.game ? scoreOf(friend.game) : exactClockText(friend.ms);
  const theirs = { value, label: t("challenge-friend"), faint: leader === "you" };
  return { ...words, figures: [yours, theirs] as [typeof yours, typeof yours] };
}

export const NewGameLink = () => (
  <Link href="/classic" class="button">
    {t("new-game-short")}
  </Link>
);

interface ChallengeResultProps extends Ending {
  friend: Friend;
  onAgain(next: Game): void;
}

export function ChallengeResult({ game, friend, onAgain, ...ending }: ChallengeResultProps) {
  const theirs = friend.game;
  const quiet = (label: string, onClick: () => void) => (
    <Button once onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <ResultCard
      {...ending}
      {...sideBySide(game, t("challenge-you"), friend)}
      action={{ label: t("challenge-back"), onClick: () => challenge(game) }}
    >
      {theirs
        ? quiet(t("challenge-watch"), () => watch(theirs))
        : canGoOn(game) && quiet(t("go-on"), () => onAgain(goneOn(game)))}
      {quiet(t("review"), openReview)}
      {statusOf(game) === "won" ? <NewGameLink /> : quiet(t("retry"), () => onAgain(retryOf(game)))}
    </ResultCard>
  );
}
