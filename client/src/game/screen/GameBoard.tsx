import { useEffect, useMemo, useRef } from "preact/hooks";
import { BoardView } from "../../board/BoardView";
import type { Gesture } from "../../board/gestures";
import type { Overlay } from "../../board/overlay";
import { isUnflagged, sameCell, symbolAt } from "../../engine/symbols";
import type { Cell } from "../../platform/api/types";
import { settings } from "../../platform/settings";
import { t } from "../../platform/words/words";
import { dialog } from "../../ui/dialogs";
import { announce } from "../../ui/messages";
import { playSound } from "../../ui/sound";
import { isDealt, isOver, isStarted, isUnderWay, openedOf, statusOf } from "../game";
import type { Intent } from "../intent";
import { isClick, isReveal } from "../log";
import type { Session } from "../session";
import { flagMode, pointer } from "./pointer";
import { useStayAwake } from "./useStayAwake";
import { isPageVisible } from "./visibility";

const NO_OVERLAY: Overlay = {};

function buzz(pattern: number | number[]): void {
  // Chrome refuses, with a console error, until the page has had a whole tap.
  const allowed = navigator.userActivation?.hasBeenActive !== false;
  if (settings.peek().vibration && allowed) navigator.vibrate?.(pattern);
}

/** `isInvited`: the board itself asks for this cell to be opened, so a tap does so in any mode. */
function intentOf(gesture: Gesture, isInvited: boolean): Intent {
  if (gesture === "flag") return "mark";
  if (gesture !== "tap" && gesture !== "hold") return gesture;
  if (isInvited && gesture === "tap") return "open";
  return flagMode.peek() === (gesture === "tap") ? "flag" : "open";
}

/** Says what the referee's last answer did. */
function useCommentary(session: Session): void {
  const game = session.game.value;
  const previous = useRef(game);
  // A screen reader could still come upon the last words, in another game or on another screen.
  useEffect(() => () => announce(""), [game.id]);
  useEffect(() => {
    const before = previous.current;
    previous.current = game;
    if (isOver(before) || (before.id !== game.id && isStarted(before))) return;
    const status = statusOf(game);
    if (status === "lost") buzz([60, 40, 120]);
    const count = openedOf(game) - openedOf(before);
    if (status !== "playing") {
      playSound(status);
      announce(t(`ended-${status}`));
    } else if (count > 0) {
      playSound(count > 1 ? "cascade" : "open");
      const last = game.log.slice(0, game.answered).findLast(isClick);
      const number = count === 1 && last?.action === "open" && symbolAt(game.grid, last);
      announce(number ? t("opened-number", { number }) : t("opened-cells", { count }));
    }
  }, [game]);
}

export function GameBoard(props: { session: Session; overlay?: Overlay; isPaused: boolean }) {
  const { session, overlay = NO_OVERLAY } = props;
  useCommentary(session);
  const game = session.game.value;
  const { board } = game;
  useStayAwake(isUnderWay(game) && !props.isPaused && isPageVisible.value, game.log.length);
  const grid = overlay.grid ?? session.shown.value;
  const start =
    board.start && !isOver(game) && isUnflagged(symbolAt(grid, board.start)) ? board.start : null;
  const shown = useMemo(
    (): Overlay =>
      start ? { ...overlay, marks: [["start", [start]], ...(overlay.marks ?? [])] } : overlay,
    [overlay, start],
  );

  /** A finger's tap on a number spares it the holds that a mouse never needs. */
  function flagAround(cell: Cell): boolean {
    if (pointer.peek() !== "finger" || !settings.peek().numbersFlag) return false;
    const count = session.flagAround(cell);
    if (!count) return false;
    playSound("flag");
    announce(t("did-flag-mines", { count }));
    return true;
  }

  function act(gesture: Gesture, cell: Cell): void {
    if (gesture === "tap" && flagAround(cell)) return;
    const [mark] = shown.marks?.findLast(([, cells]) => cells.some((c) => sameCell(c, cell))) ?? [];
    const isMarkedSafe = (mark === "start" || mark === "safe") && symbolAt(grid, cell) !== "F";
    // With tap and hold swapped, the first tap still deals: there is nothing to flag yet.
    const deals = !isDealt(session.stored()) && settings.peek().swapTapAndHold;
    const click = session.act(intentOf(gesture, isMarkedSafe || deals), cell);
    if (!click || click.isDead) return;
    if (gesture === "hold") buzz(15);
    if (isReveal(click)) return;
    playSound(click.action === "flag" ? "flag" : "unflag");
    announce(t(`did-${click.action}`));
  }

  return (
    <BoardView
      grid={grid}
      overlay={shown}
      holdMs={settings.value.holdMs}
      // A dialog stops the clock, so the board behind it must not be readable.
      isBlurred={dialog.value !== null && isUnderWay(game)}
      holdOpens={flagMode.value}
      chords={board.rules.chording}
      onGesture={props.isPaused ? undefined : act}
    />
  );
}
