import type { ComponentChildren } from "preact";
import { MODES } from "../coach/modes";
import { afresh } from "../game/again";
import { helperPressesOf, isOver, isQueued, newGame, openedOf } from "../game/game";
import { games } from "../game/games";
import { GameScreen } from "../game/screen/GameScreen";
import { useScreenState } from "../game/screen/state";
import type { Session } from "../game/session";
import type { Board, Helper } from "../platform/api/types";
import type { Today } from "../platform/today";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { dateText } from "../ui/format";
import { lazy } from "../ui/lazy";

const Calendar = lazy(async () => (await import("./Calendar")).Calendar);
const Outcome = lazy(async () => (await import("./Ending")).Outcome);
const Sharing = lazy(async () => (await import("./Ending")).Sharing);
const Cleared = lazy(async () => (await import("./Ending")).Cleared);

interface RoundProps {
  board: Board;
  today: Today;
  /** Given once this round's date has passed. */
  onNewBoard?(): void;
  /** A line under the board. */
  children?: ComponentChildren;
}

export function Round({ board, today, onNewBoard, children }: RoundProps) {
  const state = useScreenState(games.queue(`round:${board.id}`), () =>
    newGame(board, { kind: "daily" }),
  );
  const { session } = state;
  const game = session.game.value;
  const hasEnded = isOver(game);
  const showsEnding = hasEnded && state.mode.value !== "review";
  const newBoard = onNewBoard && (
    <span class="line">
      <Button kind="link" onClick={onNewBoard}>
        {t("daily-new-board")}
      </Button>
    </span>
  );
  return (
    <GameScreen
      state={state}
      modes={MODES}
      onStartAfresh={() => session.replace(afresh(session.stored()))}
      line={newBoard ?? children}
      bar={(counter) => (
        <>
          <h1 class={showsEnding ? "visually-hidden" : "heading"}>
            {dateText(board.id, { weekday: "long" })}{" "}
            <small>
              {dateText(board.id, { day: "numeric", month: "short" })}
              {board.grade && ` · ${t(`grade-${board.grade}`)}`}
            </small>
          </h1>
          {showsEnding ? (
            <Outcome game={game} nextAt={onNewBoard ? null : today.nextAt} />
          ) : (
            counter
          )}
          <Button
            kind="plain"
            icon="calendar"
            label={t("past-boards")}
            onClick={() => showDialog(<Calendar today={currentDate()} />)}
          />
        </>
      )}
      note={hasEnded ? <Cleared game={game} /> : adviceFor(session)}
      actions={
        hasEnded ? (
          <Sharing game={game} />
        ) : (
          <>
            <HelperButton session={session} helper="reveal-safe" uses={today.helpers.reveal_safe} />
            <HelperButton session={session} helper="flag-mine" uses={today.helpers.flag_mine} />
          </>
        )
      }
    />
  );
}

function HelperButton({
  session,
  helper,
  uses,
}: {
  session: Session;
  helper: Helper;
  uses: number;
}) {
  const game = session.game.value;
  const count = Math.max(0, uses - helperPressesOf(game, helper).length);
  return (
    <Button
      once
      disabled={!count}
      busy={isQueued(game, helper)}
      onClick={() => session.askHelper(helper, uses)}
    >
      <span>
        {t(`helper-${helper}`)} <small>{t("helper-left", { count })}</small>
      </span>
    </Button>
  );
}

function adviceFor({ game, shown }: Session): string {
  if (!openedOf(game.value)) return t("daily-begin");
  // Only what the counter shows: saying which flag is wrong would be help.
  return t(/[.P]/.test(shown.value.join("")) ? "daily-carry-on" : "daily-flags-do-not-win");
}
