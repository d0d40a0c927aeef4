import { challenge } from "../challenge/share";
import { canGoOn, goneOn, retryOf } from "../game/again";
import {
  bbbvOf,
  clearedBbbvOf,
  clockOf,
  efficiencyOf,
  type FinishedGame,
  type Game,
  hasAllClicks,
  statusOf,
} from "../game/game";
import type { Ending } from "../game/screen/GameScreen";
import { openReview } from "../game/screen/reviewRoute";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { showDialog } from "../ui/dialogs";
import { Figures } from "../ui/Figures";
import { decimalText, exactClockText, percentOf, percentText } from "../ui/format";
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
  const percent = percentOf(clearedBbbvOf(game) / bbbvOf(game));
  return { value: percentText(percent / 100), label: t("cleared") };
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
      {isWon && <Button onClick={() => challenge(game)}>{t("challenge-short")}</Button>}
    </ResultCard>
  );
}
