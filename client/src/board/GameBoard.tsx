import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../api/types";
import { closeReplay, replayAt } from "../coach/replayRoute";
import { isStarted, symbolAt } from "../play/game";
import type { Intent } from "../play/intent";
import type { Session } from "../play/session";
import { settings } from "../storage/settings";
import { flagMode } from "../ui/ModeSwitch";
import { announce } from "../ui/messages";
import { words } from "../words/common";
import { BoardView } from "./BoardView";
import type { Gesture } from "./gestures";
import type { Overlay } from "./overlay";

function buzz(pattern: number | number[]): void {
  // Chrome refuses, with a console error, until the page has had a whole tap.
  const allowed = navigator.userActivation?.hasBeenActive !== false;
  if (settings.peek().vibration && allowed) navigator.vibrate?.(pattern);
}

function intentOf(gesture: Gesture, started: boolean): Intent {
  if (gesture !== "tap" && gesture !== "hold") return gesture;
  // With tap and hold swapped, the first tap still deals: there is nothing to flag yet.
  if (!started && settings.peek().swapTapAndHold) return "open";
  return flagMode.peek() === (gesture === "tap") ? "flag" : "open";
}

/** Says what the server's last answer did. */
function useCommentary(session: Session): void {
  const game = session.game.value;
  const previous = useRef(game);
  useEffect(() => {
    const before = previous.current;
    previous.current = game;
    if (before.result || (before.id !== game.id && before.log.length)) return;
    if (game.status === "lost") buzz([60, 40, 120]);
    if (game.status !== "playing") announce(words.ended[game.status]);
    else if (game.opened > before.opened) {
      const [, x = 0, y = 0] = game.log[game.confirmed - 1] ?? [];
      const symbol = symbolAt(before.grid, { x, y }) === "." ? symbolAt(game.grid, { x, y }) : "";
      announce(words.opened(game.opened - before.opened, symbol));
    }
  }, [game]);
}

export function GameBoard({ session, overlay }: { session: Session; overlay: Signal<Overlay> }) {
  useCommentary(session);
  const { board, result } = session.game.value;
  const { grid: replayed, marks = [], ...rest } = overlay.value;
  const grid = replayed ?? session.shown.value;
  const start = board.start && !result && symbolAt(grid, board.start) === "." ? [board.start] : [];
  const isStaleReplay = !result && replayAt() !== null;
  useEffect(() => {
    if (isStaleReplay) closeReplay();
  }, [isStaleReplay]);

  function act(gesture: Gesture, cell: Cell): void {
    const started = Boolean(board.id) || isStarted(session.stored());
    const action = session.act(intentOf(gesture, started), cell);
    if (!action) return;
    if (gesture === "hold") buzz(15);
    const said = words.marked[action];
    if (said) announce(said);
  }

  return (
    <BoardView
      grid={grid}
      overlay={{ ...rest, marks: start.length ? [["start", start], ...marks] : marks }}
      onGesture={act}
    />
  );
}
