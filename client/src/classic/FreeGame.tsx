import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { challenge } from "../challenge/share";
import { MODES } from "../coach/modes";
import { isDealt, isStarted } from "../game/game";
import { canGoOn, goneOn } from "../game/goOn";
import { retryOf } from "../game/levels";
import { Face, Timer } from "../game/screen/Dials";
import { GameScreen } from "../game/screen/GameScreen";
import { flagMode } from "../game/screen/ModeSwitch";
import { replayed } from "../game/screen/replayed";
import { openReview } from "../game/screen/reviewRoute";
import type { ScreenState } from "../game/screen/state";
import { ZoomStage } from "../game/screen/ZoomStage";
import { settings } from "../platform/settings";
import type { Game } from "../platform/storage/schemas";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { exactClockText } from "../ui/format";
import { MoreDialog } from "./MoreDialog";
import { WinNote } from "./WinNote";
import "../game/screen/free.css";

interface FreeGameProps {
  state: ScreenState;
  /** At the left of the bar: what game this is. */
  heading: ComponentChildren;
  bestMs?: number | null;
  /** Entries for the More dialog. */
  more?: ComponentChildren;
  /** Without it there is only this one board, and the face starts it again. */
  onNewGame?(): void;
}

function statusText(game: Game): string {
  const { board, opened, toBeat } = game;
  if (!isDealt(game)) {
    if (isStarted(game)) return t("dealing");
    const tapWouldFlag = flagMode.value && !settings.value.swapTapAndHold;
    return t(tapWouldFlag ? "hold-anywhere" : "tap-anywhere");
  }
  if (game.practice) return t("going-on");
  if (game.tooDense) return t("too-dense");
  if (!opened && toBeat !== null) return t("time-to-beat", { time: exactClockText(toBeat) });
  if (!opened) return t(board.start ? "start-at-mark" : "no-start");
  if (!board.grade) return t("may-need-guess");
  const grade = t(`grade-${board.grade}`);
  return t(game.otherGrade ? "board-other-grade" : "board-fair", { grade });
}

function CoachButtons({ state }: { state: ScreenState }) {
  const mode = state.mode.value;
  return (
    <>
      <Button
        icon="hint"
        onClick={() => (mode === "hint" ? state.hintPage.value++ : state.choose("hint"))}
      >
        {t("hint")}
      </Button>
      <Button
        icon="odds"
        pressed={mode === "odds"}
        onClick={() => state.choose(mode === "odds" ? null : "odds")}
      >
        {t("odds")}
      </Button>
    </>
  );
}

function EndActions({
  state,
  onNew,
  onRetry,
}: {
  state: ScreenState;
  onNew?(): void;
  onRetry(): void;
}) {
  const { session } = state;
  const { status } = session.game.value;
  return (
    <>
      {onNew && (
        <Button kind="primary" once onClick={onNew}>
          {t("new-game-short")}
        </Button>
      )}
      {(status === "lost" || !onNew) && (
        <Button kind={onNew ? undefined : "primary"} once onClick={onRetry}>
          {t("retry")}
        </Button>
      )}
      {canGoOn(session.game.value) && (
        <Button once onClick={() => session.replace(goneOn(session.stored()))}>
          {t("go-on")}
        </Button>
      )}
      <Button once onClick={openReview}>
        {t("review")}
      </Button>
      {status === "won" && (
        <Button onClick={() => challenge(session)}>{t("challenge-short")}</Button>
      )}
    </>
  );
}

/** The table with a clock, a zoom and the coach: for every game but the daily round. */
export function FreeGame({ state, heading, bestMs, more, onNewGame }: FreeGameProps) {
  const { session } = state;
  const game = session.game.value;
  const retry = () => session.replace(retryOf(session.stored()));
  const begin = onNewGame ?? retry;
  // Fetched now, because a game on the device outlives the network.
  useEffect(() => {
    for (const load of Object.values(MODES)) load();
  }, []);
  return (
    <GameScreen
      state={state}
      Stage={ZoomStage}
      onStartAfresh={begin}
      bar={(counter) => (
        <>
          <div class="heading">{heading}</div>
          {counter}
          <Face
            status={replayed.value ? "playing" : game.status}
            label={t(onNewGame ? "new-game" : "start-again")}
            onClick={begin}
          />
          <Timer session={session} ms={replayed.value?.ms} />
          <Button
            kind="plain"
            icon="more"
            label={t("more")}
            onClick={() => showDialog(<MoreDialog session={session}>{more}</MoreDialog>)}
          />
        </>
      )}
      note={game.status === "won" ? <WinNote game={game} bestMs={bestMs} /> : statusText(game)}
      actions={
        game.result ? (
          <EndActions state={state} onNew={onNewGame} onRetry={retry} />
        ) : (
          <CoachButtons state={state} />
        )
      }
    />
  );
}
