import { useMemo } from "preact/hooks";
import { FreeGame } from "../classic/FreeGame";
import { CoachedScreen } from "../coach/CoachedScreen";
import { canGoOn, goneOn, retryOf } from "../game/again";
import type { Summary } from "../game/archive/summary";
import { type FinishedGame, type Game, statusOf } from "../game/game";
import { games } from "../game/games";
import { Queue } from "../game/queue";
import { openReview } from "../game/screen/reviewRoute";
import { useScreenState } from "../game/screen/state";
import { navigate } from "../platform/router";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { useAnswer } from "../ui/hooks";
import { Icon } from "../ui/icons";
import { Obstacle } from "../ui/Obstacle";
import { gameText, whenText } from "./texts";
import "./heading.css";

/** Another try at a game that has no place to be played in. It is practice, with its own address. */
export function playAgain(next: Game): void {
  const origin = next.origin.kind === "link" ? next.origin : { kind: "link" as const };
  navigate(games.keep({ ...next, origin }));
}

/** What game this is. It leads back, since an installed app has no Back of the browser's. */
export function BackHeading({ title, detail }: { title: string; detail: string }) {
  const goBack = () => (history.length > 1 ? history.back() : navigate("/history"));
  return (
    <h1>
      <button type="button" class="back-heading" onClick={goBack}>
        <Icon name="back" />
        <span class="visually-hidden">{t("go-back")}</span>{" "}
        <span>
          {title} <small>{detail}</small>
        </span>
      </button>
    </h1>
  );
}

/** A game of the history. `name` is its id, as it stands in the address. */
export function PastGame({ name }: { name: string }) {
  const known = games.archive.history.value;
  const summary = known?.summaries.find(({ id }) => encodeURIComponent(id) === name);
  const read = async () => summary && games.archive.readGame(summary);
  const { answer: game } = useAnswer(summary?.id ?? null, read);
  if (!known || (summary && game === undefined)) return null;
  if (summary && game) return <Shown summary={summary} game={game} />;
  const text = t(summary ? "history-no-moves" : "history-no-game");
  return <Obstacle title={t("history-cannot-replay")} text={text} />;
}

function Shown({ summary, game }: { summary: Summary; game: FinishedGame }) {
  const queue = useMemo(() => Queue.showing(game), [game]);
  const state = useScreenState(queue, () => game);
  const heading = <BackHeading title={gameText(summary)} detail={whenText(summary)} />;
  const isTodays = summary.date !== null && summary.date >= currentDate();
  if (!isTodays) {
    // Closing the review leaves the game, so the menu offers what its ending would.
    const more = (
      <>
        <Button icon="undo" onClick={() => playAgain(retryOf(game))}>
          {t("retry")}
        </Button>
        {canGoOn(game) && (
          <Button icon="play" onClick={() => playAgain(goneOn(game))}>
            {t("go-on")}
          </Button>
        )}
      </>
    );
    return <FreeGame state={state} heading={heading} more={more} onAgain={playAgain} />;
  }
  // Today's board has one round, and so no Retry.
  return (
    <CoachedScreen
      state={state}
      bar={(counter) => (
        <>
          <div class="heading">{heading}</div>
          {counter}
        </>
      )}
      note={t(`ended-${statusOf(game)}`)}
      actions={
        <Button once onClick={openReview}>
          {t("review")}
        </Button>
      }
      onStartAfresh={() => {}}
    />
  );
}
