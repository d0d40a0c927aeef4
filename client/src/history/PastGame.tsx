import { useMemo } from "preact/hooks";
import { FreeGame } from "../classic/FreeGame";
import { MODES } from "../coach/modes";
import type { Summary } from "../game/archive/summary";
import { type FinishedGame, type Game, statusOf } from "../game/game";
import { games } from "../game/games";
import { Queue } from "../game/queue";
import { GameScreen } from "../game/screen/GameScreen";
import { openReview } from "../game/screen/reviewRoute";
import { useScreenState } from "../game/screen/state";
import { Link, navigate } from "../platform/router";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { useAnswer } from "../ui/hooks";
import { Obstacle } from "../ui/Obstacle";
import { gameText, whenText } from "./texts";

/** Another try at a game that has no place to be played in. It is practice, with its own address. */
export function playAgain(next: Game): void {
  const origin = next.origin.kind === "link" ? next.origin : { kind: "link" as const };
  navigate(games.keep({ ...next, origin }));
}

/** A game of the history. `name` is its id, as it stands in the address. */
export function PastGame({ name }: { name: string }) {
  const history = games.archive.history.value;
  const summary = history?.summaries.find(({ id }) => encodeURIComponent(id) === name);
  const read = async () => summary && games.archive.readGame(summary);
  const { answer: game } = useAnswer(summary?.id ?? null, read);
  if (!history || (summary && game === undefined)) return null;
  if (summary && game) return <Shown summary={summary} game={game} />;
  const text = t(summary ? "history-no-moves" : "history-no-game");
  return <Obstacle title={t("history-cannot-replay")} text={text} />;
}

function Shown({ summary, game }: { summary: Summary; game: FinishedGame }) {
  const queue = useMemo(() => Queue.showing(game), [game]);
  const state = useScreenState(queue, () => game);
  const heading = (
    <h1>
      {gameText(summary)} <small>{whenText(summary)}</small>
    </h1>
  );
  const toHistory = (
    <Link href="/history" class="button">
      {t("title-history")}
    </Link>
  );
  const isTodays = summary.date !== null && summary.date >= currentDate();
  if (!isTodays)
    return <FreeGame state={state} heading={heading} more={toHistory} onAgain={playAgain} />;
  // Today's board has one round, and so no Retry.
  return (
    <GameScreen
      state={state}
      modes={MODES}
      bar={(counter) => (
        <>
          <div class="heading">{heading}</div>
          {counter}
        </>
      )}
      note={t(`ended-${statusOf(game)}`)}
      actions={
        <>
          <Button once onClick={openReview}>
            {t("review")}
          </Button>
          {toHistory}
        </>
      }
      onStartAfresh={() => {}}
    />
  );
}
