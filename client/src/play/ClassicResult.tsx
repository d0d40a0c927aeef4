import { canGoOn, goneOn, retryOf } from "../game/again";
import {
  bbbvOf,
  clockOf,
  efficiencyOf,
  type FinishedGame,
  type Game,
  hasAllClicks,
  openedOf,
  safeCountOf,
  statusOf,
} from "../game/game";
import type { Ending } from "../game/screen/GameScreen";
import { openReview } from "../game/screen/reviewRoute";
import { t } from "../platform/words/words";
import { sendBoardOf } from "../races/share";
import { clearedText } from "../races/texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { showDialog } from "../ui/dialogs";
import { Figures } from "../ui/Figures";
import { decimalText, exactClockText, percentText } from "../ui/format";
import { ResultCard } from "../ui/ResultCard";
import { lossVerdict, winVerdict } from "./verdict";

interface ClassicResultProps extends Ending {
  /** Without it there is only this one board, and Retry is the main action. */
  onNew?(): void;
  onAgain(next: Game): void;
}

function SpeedFigures({ game }: { game: FinishedGame }) {
  const [ms, bbbv] = [clockOf(game), bbbvOf(game)];
  const figures = [
    [bbbv, t("bbbv")],
    [ms ? decimalText((1000 * bbbv) / ms, 2) : "–", t("bbbv-rate")],
    ...(hasAllClicks(game) ? [[percentText(efficiencyOf(game)), t("efficiency")]] : []),
  ];
  const explain = () =>
    showDialog(
      <Dialog title={t("tip-bbbv-title")}>
        <p>{t("tip-bbbv-text")}</p>
      </Dialog>,
    );
  return (
    <button type="button" class="explained" title={t("tip-bbbv-title")} onClick={explain}>
      <Figures figures={figures} />
    </button>
  );
}

function howFar(game: FinishedGame) {
  return { value: clearedText(openedOf(game), safeCountOf(game.board)), label: t("cleared") };
}

export function ClassicResult({ game, onNew, onAgain, ...ending }: ClassicResultProps) {
  const isWon = statusOf(game) === "won";
  const retry = () => onAgain(retryOf(game));
  return (
    <ResultCard
      {...ending}
      {...(isWon ? winVerdict(game) : lossVerdict(game))}
      figures={[isWon ? { value: exactClockText(clockOf(game)) } : howFar(game)]}
      extra={isWon && <SpeedFigures game={game} />}
      action={{ label: t(onNew ? "new-game-short" : "retry"), onClick: onNew ?? retry }}
    >
      {onNew && !isWon && (
        <Button once onClick={retry}>
          {t("retry")}
        </Button>
      )}
      {canGoOn(game) && (
        <Button once onClick={() => onAgain(goneOn(game))}>
          {t("go-on")}
        </Button>
      )}
      <Button once onClick={openReview}>
        {t("review")}
      </Button>
      {isWon && (
        <Button once onClick={() => sendBoardOf(game)}>
          {t("challenge-short")}
        </Button>
      )}
    </ResultCard>
  );
}
