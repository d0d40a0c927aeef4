import { retryOf } from "../game/again";
import { type Game, statusOf } from "../game/game";
import type { Ending } from "../game/screen/GameScreen";
import { openReview } from "../game/screen/reviewRoute";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { RaceCard } from "./RaceCard";
import type { Race } from "./race";

interface RaceResultProps extends Ending {
  race: Race;
  /** Without it, a new game is one in Classic. */
  onNew?(): void;
  onAgain(next: Game): void;
}

/** The card of a race's game that has ended. */
export function RaceResult({ onNew, onAgain, ...card }: RaceResultProps) {
  const { game } = card;
  return (
    <RaceCard {...card}>
      <Button once onClick={openReview}>
        {t("review")}
      </Button>
      {statusOf(game) === "won" ? (
        <Button once onClick={onNew ?? (() => navigate("/classic"))}>
          {t("new-game-short")}
        </Button>
      ) : (
        <Button once onClick={() => onAgain(retryOf(game))}>
          {t("retry")}
        </Button>
      )}
    </RaceCard>
  );
}
