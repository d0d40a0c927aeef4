import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { CoachedScreen } from "../coach/CoachedScreen";
import { afresh } from "../game/again";
import { hasEverWon } from "../game/archive/totals";
import { type Game, helperPressesOf, isOver, isQueued, isStarted, newGame } from "../game/game";
import { games } from "../game/games";
import { flagAdvice } from "../game/screen/pointer";
import { useScreenState } from "../game/screen/state";
import type { Session } from "../game/session";
import type { Board, Helper } from "../platform/api/types";
import { changeSettings, settings } from "../platform/settings";
import type { Today } from "../platform/today";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { dateText } from "../ui/format";
import { Icon } from "../ui/icons";
import { lazy, NotLoaded, onDemand } from "../ui/lazy";
import { guidanceFor, knowsTheRules } from "./guidance";
import "./round.css";

const Calendar = lazy(async () => (await import("./Calendar")).Calendar);
const resultCode = onDemand(async () => (await import("./DailyResult")).DailyResult, NotLoaded);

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
  const pupil = {
    isNewcomer: useTeaching(game),
    howToFlag: flagAdvice(),
    canRevealSafe: helperPressesOf(game, "reveal-safe").length < today.helpers.reveal_safe,
  };
  const guidance = isOver(game) ? null : guidanceFor(game, session.shown.value, pupil);
  // Fetched with the first move, so that the ending waits for no network.
  const Result = isStarted(game) && resultCode();
  const line = onNewBoard ? (
    <span class="line">
      {!isOver(game) && `${t("daily-still-counts")} `}
      <Button kind="link" onClick={onNewBoard}>
        {t("daily-new-board")}
      </Button>
    </span>
  ) : (
    children
  );
  return (
    <CoachedScreen
      state={state}
      onStartAfresh={() => session.replace(afresh(session.stored()))}
      line={line}
      bar={(counter) => (
        <>
          <h1 class="heading">
            {dateText(board.id, { weekday: "long" })}{" "}
            <small>
              {dateText(board.id, { day: "numeric", month: "short" })}
              {board.grade && ` · ${t(`grade-${board.grade}`)}`}
            </small>
          </h1>
          {counter}
          <Button
            kind="plain"
            icon="calendar"
            label={t("past-boards")}
            onClick={() => showDialog(<Calendar today={currentDate()} />)}
          />
        </>
      )}
      note={
        guidance &&
        (guidance.next ? (
          <p class="teaching">
            <b>{guidance.text}</b> {guidance.next}
          </p>
        ) : (
          guidance.text
        ))
      }
      marks={guidance?.marks}
      actions={
        !isOver(game) && (
          <div class="helpers">
            <HelperButton session={session} helper="reveal-safe" uses={today.helpers.reveal_safe} />
            <HelperButton session={session} helper="flag-mine" uses={today.helpers.flag_mine} />
          </div>
        )
      }
      result={(ending) =>
        Result && (
          <Result {...ending} nextAt={onNewBoard ? null : today.nextAt}>
            {line}
          </Result>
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
        {t(`helper-${helper}`)}{" "}
        <small>
          <Icon name="hint" /> {t("helper-left", { count })}
        </small>
      </span>
    </Button>
  );
}

/** Whether the note should teach. It stops for good once the player has shown that they know. */
function useTeaching(game: Game): boolean {
  const history = games.archive.history.value?.summaries;
  // A loss shows nothing: it may have been the first tap.
  const isNewcomer = !settings.value.taught && history && !hasEverWon(games.store, history);
  const hasLearnt = isNewcomer && !isOver(game) && knowsTheRules(game);
  useEffect(() => {
    if (hasLearnt) changeSettings({ taught: true });
  }, [hasLearnt]);
  return Boolean(isNewcomer && !hasLearnt);
}
