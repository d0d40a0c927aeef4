import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Overlay } from "../../board/overlay";
import { minesLeft } from "../../engine/symbols";
import { t } from "../../platform/words/words";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { Counter } from "../../ui/Counter";
import { Note } from "../../ui/Note";
import { type FinishedGame, isOver, openedOf, statusOf } from "../game";
import { needsServer } from "../queue";
import { GameBoard } from "./GameBoard";
import { ModeSwitch } from "./ModeSwitch";
import { PauseCover } from "./Pause";
import { flaggedStartAdvice } from "./pointer";
import { closeReview, reviewAt } from "./reviewRoute";
import type { ScreenState, View } from "./state";
import { useGameKeys } from "./useGameKeys";

export interface StageProps {
  state: ScreenState;
  /** Its `focus` must be in view. */
  overlay?: Overlay;
  children: ComponentChildren;
}

/** A finished game, with the `fresh` and `note` for its `ResultCard`. */
export interface Ending {
  game: FinishedGame;
  fresh: boolean;
  /** Why it was lost, or why a helper chose the last cell. */
  note: ComponentChildren;
}

export interface GameScreenProps {
  state: ScreenState;
  /** What the screen's mode shows. */
  view: View;
  /** The row above the board, given the counter for the grid that is showing. */
  bar(counter: ComponentChildren): ComponentChildren;
  /** What the note says when no mode has anything to say. */
  note: ComponentChildren;
  /** Marks on the board that `note` speaks of. They show only while it does. */
  marks?: Overlay["marks"];
  /** A line that stays under the note, whatever that says. */
  line?: ComponentChildren;
  /** The row below: in play it follows the Open and Flag switch. */
  actions: ComponentChildren;
  /** A finished game's card, in place of the note and the actions. */
  result?(ending: Ending): ComponentChildren;
  /** A card in that place before the game has begun. */
  invitation?: ComponentChildren;
  /** More for a desk's panel. */
  side?: ComponentChildren;
  /** Holds a board that can be panned and zoomed. Without it the whole board is fitted in. */
  Stage?: FunctionComponent<StageProps>;
  onStartAfresh(): void;
}

/** What to say if the game is held up. */
function noticeOf({ session }: ScreenState, startAfresh: () => void): ComponentChildren {
  const { queue, game } = session;
  const link = (text: string, onClick: () => void) => (
    <Button kind="link" once onClick={onClick}>
      {text}
    </Button>
  );
  const refusal = queue.refusal.value;
  if (refusal) {
    const { code } = refusal.problem;
    const isGone = code === "grid-mismatch" || code === "unknown-board";
    return (
      <>
        {isGone ? t("refused-board") : t("refused", { detail: refusal.message })}{" "}
        {link(t("try-again"), () => queue.send())} {link(t("start-afresh"), startAfresh)}
      </>
    );
  }
  if (!queue.waiting.value || !needsServer(game.value)) return null;
  if (!openedOf(game.value)) return t("waiting-to-begin");
  return t(queue.slot.isStored ? "waiting" : "waiting-unsaved");
}

/** Whether the game ended on this screen, and the player has not been to its review since. */
function useFreshEnding({ session, mode }: ScreenState): boolean {
  const game = session.game.value;
  const played = useRef("");
  if (!isOver(game)) played.current = game.id;
  if (mode.value === "review") played.current = "";
  return played.current === game.id;
}

/** The one game screen: for the daily, classic, links and reviews. */
export function GameScreen({
  state,
  view,
  bar,
  note,
  marks,
  line,
  actions,
  result,
  invitation,
  side,
  Stage,
  onStartAfresh,
}: GameScreenProps) {
  const { session } = state;
  const game = session.game.value;
  const { replaced } = game;
  const name = state.mode.value;

  const isStaleReview = !isOver(game) && reviewAt() !== null;
  useEffect(() => {
    if (isStaleReview) closeReview();
  }, [isStaleReview]);

  useGameKeys(["p"], state.togglePause);
  const isPaused = state.isPaused.value;

  const fresh = useFreshEnding(state);
  const explanation = view.note && <Note after={view.aside}>{view.note}</Note>;
  const ending = isOver(game) && name !== "review" && result?.({ game, fresh, note: explanation });
  const card = ending || invitation;
  const notice = noticeOf(state, onStartAfresh);
  const wayBack = replaced && (
    <>
      {t("game-replaced")}{" "}
      <Button kind="link" onClick={() => session.undoReplace()}>
        {t("undo-replace")}
      </Button>
    </>
  );
  const grid = view.overlay?.grid ?? session.shown.value;
  const mineCount = game.board.mine_count;
  const flaggedStart = openedOf(game) || isOver(game) ? null : flaggedStartAdvice(game.board, grid);
  const otherWords = notice ?? view.note ?? flaggedStart ?? wayBack;
  // Under other words, a lit mine could be taken for the safe cell that those words speak of.
  const overlay = marks && !otherWords ? { ...view.overlay, marks } : view.overlay;
  const board = <GameBoard session={session} overlay={overlay} isPaused={isPaused} />;
  const isFree = Boolean(Stage);
  return (
    <BoardLayout
      class={`${isFree ? "free" : ""} ${view.overlay?.grid ? "" : statusOf(game)}`}
      mode={name}
      zoomable={isFree}
      slim={isFree}
      // A review's slider is under the board, where a finger on it hides nothing.
      low={isFree && name !== "review"}
      bar={bar(<Counter left={minesLeft(grid, mineCount)} />)}
      cover={isPaused && <PauseCover onResume={state.togglePause} />}
      board={
        Stage ? (
          <Stage state={state} overlay={view.overlay}>
            {board}
          </Stage>
        ) : (
          board
        )
      }
      card={card}
      note={
        <Note after={!notice && view.aside}>
          {otherWords ?? note}
          {name !== "review" && line}
        </Note>
      }
      actions={
        <>
          {!isOver(game) && <ModeSwitch />}
          {view.actions ?? actions}
        </>
      }
      side={side}
    />
  );
}
