import { type Game, openedOf, safeCountOf, statusOf } from "../game/game";
import { games } from "../game/games";
import { isHelperPress } from "../game/log";
import { openReview } from "../game/screen/reviewRoute";
import { addressOf, Link } from "../platform/router";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { clockText } from "../ui/format";
import { useTick } from "../ui/hooks";
import { copyText, shareText } from "../ui/sharing";
import { shareTextOf } from "./share";
import { dailyOutcomes, dailyStatistics } from "./streaks";
import "../ui/figures.css";
import "./ending.css";

function Countdown({ to }: { to: number }) {
  return <b role="timer">{useTick(() => clockText(to - Date.now()))}</b>;
}

export function Outcome({ game, nextAt }: { game: Game; nextAt: number | null }) {
  const [status, opened] = [statusOf(game), openedOf(game)];
  const history = games.archive.history.value?.summaries ?? [];
  const today = currentDate();
  const { streak } = dailyStatistics(dailyOutcomes(store, history, today), today);
  return (
    <>
      <p class={`figure outcome ${status}`}>
        <b>{t(status === "won" ? "daily-won" : "daily-lost")}</b>
        {t("daily-opened", { opened, safe: safeCountOf(game.board) })}
      </p>
      <p class="figure">
        <b>{streak}</b> {t("total-streak")}
      </p>
      {nextAt !== null && (
        <p class="figure">
          <Countdown to={nextAt} /> {t("daily-next-board")}
        </p>
      )}
    </>
  );
}

export function Cleared({ game }: { game: Game }) {
  const helpers = game.log.filter(isHelperPress).length;
  return statusOf(game) === "won" ? t("daily-cleared", { helpers }) : null;
}

export function Sharing({ game }: { game: Game }) {
  const text = shareTextOf(game, addressOf(""));
  return (
    <>
      <Button kind="primary" onClick={() => shareText(text, t("result-copied"))}>
        {t("share")}
      </Button>
      <Button onClick={() => copyText(text, t("result-copied"))}>{t("copy")}</Button>
      <Button once onClick={openReview}>
        {t("review")}
      </Button>
      <Link href="/train/today" class="button">
        {t("daily-train")}
      </Link>
    </>
  );
}
