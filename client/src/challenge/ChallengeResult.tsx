import { canGoOn, goneOn, retryOf } from "../game/again";
import {
  clockOf,
  type FinishedGame,
  type Game,
  openedOf,
  type Rival,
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
import { watch } from "./keeping";
import { useRivalGame } from "./PaceLine";
import { challenge } from "./share";

/** The time of a win, or how much of the board a loss had opened. */
function scoreOf(game: FinishedGame): string {
  if (statusOf(game) === "won") return exactClockText(clockOf(game));
  return percentText(percentOf(openedOf(game) / safeCountOf(game.board)) / 100);
}

/** The parts of a `ResultCard` that set one game beside the other. */
export function sideBySide(
  own: FinishedGame,
  label: string,
  rival: Rival,
  theirs: FinishedGame | null,
) {
  const { leader, ...words } = compare(own, rival, theirs);
  const you = { value: scoreOf(own), label, faint: leader === "friend" };
  const value = theirs ? scoreOf(theirs) : exactClockText(rival.ms);
  const friend = { value, label: t("challenge-friend"), faint: leader === "you" };
  return { ...words, figures: [you, friend] as [typeof you, typeof you] };
}

export const NewGameLink = () => (
  <Link href="/classic" class="button">
    {t("new-game-short")}
  </Link>
);

interface ChallengeResultProps extends Ending {
  rival: Rival;
  onAgain(next: Game): void;
}

export function ChallengeResult({ game, rival, onAgain, ...ending }: ChallengeResultProps) {
  const theirs = useRivalGame(game);
  const quiet = (label: string, onClick: () => void) => (
    <Button once onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <ResultCard
      {...ending}
      {...sideBySide(game, t("challenge-you"), rival, theirs)}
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
