import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { PanelAdvice } from "../advice/PanelAdvice";
import { CoachedScreen, preloadCoach } from "../coach/CoachedScreen";
import { retryOf } from "../game/again";
import {
  type Game,
  isDealt,
  isStarted,
  isUnderWay,
  levelOf,
  openedOf,
  statusOf,
} from "../game/game";
import { Face, Timer } from "../game/screen/Dials";
import { flagAdvice, pointer, pressFlags } from "../game/screen/pointer";
import { Sitting } from "../game/screen/Sitting";
import type { ScreenState } from "../game/screen/state";
import { ZoomStage } from "../game/screen/ZoomStage";
import { standingOf } from "../game/standing";
import { settings } from "../platform/settings";
import { t } from "../platform/words/words";
import { useInvitation } from "../races/Invitation";
import { PaceLine } from "../races/PaceLine";
import { askIfPlaceIsAtStake } from "../races/PlaceDialog";
import { RaceResult } from "../races/RaceResult";
import { useRaceOf } from "../races/useRace";
import { isPhone } from "../ui/arrangement";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { ClassicResult } from "./ClassicResult";
import { MoreDialog } from "./MoreDialog";
import "../game/screen/dials.css";

interface FreeGameProps {
  state: ScreenState;
  /** At the left of the bar: what game this is. */
  heading: ComponentChildren;
  /** Entries for the More dialog. */
  more?: ComponentChildren;
  /** Without it there is only this one board, and the face starts it again. */
  onNewGame?(): void;
  /** Takes a retry, or a game that goes on. Without it, that takes this game's place. */
  onAgain?(next: Game): void;
}

function statusText(game: Game, isInRace: boolean): string {
  const { board, origin } = game;
  if (!isDealt(game)) {
    if (isStarted(game)) return t("dealing");
    if (pressFlags.value && !settings.value.swapTapAndHold) return flagAdvice();
    return t(pointer.value === "finger" ? "tap-anywhere" : "open-anywhere");
  }
  const shortfall = origin.kind === "classic" && origin.shortfall;
  if (standingOf(game) === "went-on") return t("going-on");
  if (shortfall === "too-dense") return t("too-dense");
  if (isInRace && !openedOf(game) && standingOf(game) === "seen") return t("race-seen");
  if (!openedOf(game)) return t(board.start ? "start-at-mark" : "no-start");
  // A race may be someone's first game.
  if (origin.kind === "challenge" && !settings.value.taught && !game.grid.join().includes("F"))
    return flagAdvice();
  if (!board.grade) return t("may-need-guess");
  const grade = t(`grade-${board.grade}`);
  return t(shortfall ? "board-other-grade" : "board-fair", { grade });
}

function CoachButtons({ state }: { state: ScreenState }) {
  const mode = state.mode.value;
  const consult = (help: "hint" | "odds", label: string) =>
    askIfPlaceIsAtStake(state.session.game.value, label, () => state.choose(help));
  return (
    <>
      <Button
        icon="hint"
        onClick={() => (mode === "hint" ? state.hintPage.value++ : consult("hint", t("hint")))}
      >
        {t("hint")}
      </Button>
      <Button
        icon="odds"
        pressed={mode === "odds"}
        onClick={() => (mode === "odds" ? state.choose(null) : consult("odds", t("odds")))}
      >
        {t("odds")}
      </Button>
    </>
  );
}

/** The game screen with a clock, a zoom and the coach: for every game but the daily round. */
export function FreeGame({ state, heading, more, onNewGame, onAgain }: FreeGameProps) {
  const { session } = state;
  const game = session.game.value;
  const again = onAgain ?? ((next: Game) => session.replace(next));
  const begin = onNewGame ?? (() => again(retryOf(session.stored())));
  const beginLabel = t(onNewGame ? "new-game" : "start-again");
  const moment = state.moment.value;
  const isBetweenGames =
    levelOf(game) !== undefined && !isUnderWay(game) && state.mode.value !== "review";
  const race = useRaceOf(game);
  const invitation = useInvitation(session, race);
  // Fetched now, because a game on the device outlives the network.
  useEffect(preloadCoach, []);
  return (
    <CoachedScreen
      state={state}
      Stage={ZoomStage}
      onStartAfresh={begin}
      bar={(counter) => (
        <>
          <div class="heading">{heading}</div>
          {counter}
          <Face
            status={moment ? "playing" : statusOf(game)}
            label={beginLabel}
            onClick={() => askIfPlaceIsAtStake(session.game.value, beginLabel, begin)}
          />
          <Timer state={state} />
          <span class="bar-end">
            <Button
              kind="plain"
              icon={isPhone.value ? "menu" : "more"}
              label={t("more")}
              onClick={() => showDialog(<MoreDialog state={state}>{more}</MoreDialog>)}
            />
          </span>
        </>
      )}
      note={
        <>
          <PaceLine session={session} race={race} />
          {statusText(game, race !== null)}
        </>
      }
      invitation={invitation}
      side={
        isBetweenGames && (
          <>
            <Sitting game={game} />
            <PanelAdvice />
          </>
        )
      }
      actions={<CoachButtons state={state} />}
      result={(ending) =>
        race ? (
          <RaceResult {...ending} race={race} onNew={onNewGame} onAgain={again} />
        ) : (
          <ClassicResult {...ending} onNew={onNewGame} onAgain={again} />
        )
      }
    />
  );
}
