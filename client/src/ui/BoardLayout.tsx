import { type ComponentChildren, createContext, type RefObject } from "preact";
import { useRef } from "preact/hooks";
import { BASE } from "../platform/site";
import { arrangement, isPhone } from "./arrangement";
import "./boardLayout.css";
import "./arrangements/upright.css";
import "./arrangements/sideways.css";
import "./arrangements/desk.css";

/**
 * An empty element as large as the board may be. A zoomable board is fitted to it, and so keeps its
 * size while a long note borrows some of that room.
 */
export const BoardRoom = createContext<RefObject<HTMLElement | null> | null>(null);

interface BoardLayoutProps {
  /** For the screen's own styles. */
  class?: string;
  /** What a game is doing, such as "playing" or "hint". */
  mode?: string;
  /** Words to read before the board, as in a lesson. */
  intro?: ComponentChildren;
  /** The row at the top. Its element of the class "heading" takes the spare width. */
  bar?: ComponentChildren;
  /** Without it, the rest stands in the middle of the screen. */
  board?: ComponentChildren;
  /** The board is a `Viewport`. Any other board sizes itself, in container units. */
  zoomable?: boolean;
  /** The board has all the room and sits near the thumbs. The note takes what it leaves. */
  low?: boolean;
  /** A phone shows no header. The screen must then offer the `SiteMenu`. */
  slim?: boolean;
  /** A `Note`. */
  note?: ComponentChildren;
  /** The buttons of the row at the bottom. */
  actions?: ComponentChildren;
  /** A `ResultCard`, in place of the note and the actions. */
  card?: ComponentChildren;
  /** More for the panel, which only a desk has room for. */
  side?: ComponentChildren;
  /** Hides everything but the bar, and shows in its place. */
  cover?: ComponentChildren;
}

/** It stands in for the header where a small board leaves the room. */
function Name() {
  return (
    <div class="spare">
      <p translate={false}>
        <img src={`${BASE}/icon.svg`} alt="" width="28" height="28" /> Fair Mines
      </p>
    </div>
  );
}

/** Every screen with a board, arranged for the shape of the window. See docs/styles.md. */
export function BoardLayout(props: BoardLayoutProps) {
  const { intro, board, card, cover, side } = props;
  const room = useRef<HTMLDivElement>(null);
  const isLow = props.low && arrangement.value !== "desk";
  const isSlim = props.slim && isPhone.value;
  const classes = [
    "screen",
    board ? arrangement.value : "boardless",
    props.zoomable ? "zoomable" : "fitted",
    isLow && "low",
    isSlim && "slim",
    cover && "covered",
    props.class,
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")} data-mode={props.mode}>
      {intro && <div class="intro">{intro}</div>}
      <div class="bar">{props.bar}</div>
      {isLow && isSlim && arrangement.value === "upright" && <Name />}
      {cover && <div class="cover">{cover}</div>}
      <div class="board-room" ref={room} />
      {board && (
        <div class="stage">
          <BoardRoom.Provider value={room}>{board}</BoardRoom.Provider>
        </div>
      )}
      <div class="panel">
        {card || (
          <>
            {props.note}
            <div class="actions">{props.actions}</div>
          </>
        )}
        {side && arrangement.value === "desk" && <div class="side">{side}</div>}
      </div>
    </div>
  );
}
