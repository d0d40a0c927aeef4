import { useRef } from "preact/hooks";
import type { Point } from "../board/scaledBoard";
import { SIDES, type Side } from "../board/sides";
import type { Box } from "../platform/api/pictures";
import { t } from "../platform/words/words";
import { pixelsBetween } from "../ui/travel";
import { type Framing, isUpright } from "./Framing";
import { PicturePart } from "./PicturePart";
import { heightOf, type Picture, placeIn, widthOf } from "./picture";
import "./frame.css";

/** A press that moves less than this on the screen is a tap, and draws no frame. */
const LEAST_DRAG_PX = 12;
const DIRECTIONS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** At a corner there are two. */
function edgesUnder({ clientX, clientY }: PointerEvent): Side[] {
  const elements = document.elementsFromPoint(clientX, clientY);
  return SIDES.filter((side) => elements.some((each) => each.matches(`.framer-${side}`)));
}

interface FrameEditorProps {
  picture: Picture;
  framing: Framing;
  /** The part of the picture to show. */
  view: Box;
  /** A drag or a key has changed the frame: by drawing a new one, or by moving an edge. */
  onSettled(isNew: boolean): void;
}

/** The picture with the frame on it. Dragging an edge or a corner moves it, and any other drag draws anew. */
export function FrameEditor({ picture, framing, view, onSettled }: FrameEditorProps) {
  const shown = useRef<HTMLDivElement>(null);
  const { box, columns, rows } = framing.frame.value;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = (shown.current as HTMLElement).getBoundingClientRect();
    const scale = widthOf(view) / width;
    return { x: view.left + (clientX - left) * scale, y: view.top + (clientY - top) * scale };
  }

  function drag(press: PointerEvent): void {
    if (!press.isPrimary || press.button !== 0) return;
    const target = press.currentTarget as HTMLElement;
    const from = pointOf(press);
    const held = edgesUnder(press);
    const dragging = new AbortController();
    const { signal } = dragging;
    let hasMoved = false;
    const move = (event: PointerEvent) => {
      if (!event.isPrimary) return;
      hasMoved ||= held.length > 0 || pixelsBetween(press, event) >= LEAST_DRAG_PX;
      if (!hasMoved) return;
      const to = pointOf(event);
      if (!held.length) framing.draw(from, to);
      // By as much as the finger has moved, so that the finger need not cover the edge.
      for (const side of held) {
        framing.moveEdge(side, box[side] + (isUpright(side) ? to.x - from.x : to.y - from.y));
      }
    };
    const end = () => {
      dragging.abort();
      if (hasMoved) onSettled(!held.length);
    };
    target.setPointerCapture(press.pointerId);
    target.addEventListener("pointermove", move, { signal });
    target.addEventListener("lostpointercapture", end, { signal });
  }

  function nudge(event: KeyboardEvent, side: Side): void {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    framing.nudgeEdge(side, direction, event.shiftKey);
    onSettled(false);
  }

  return (
    <div class={framing.isPlaced ? "framer" : "framer framer-unplaced"} onPointerDown={drag}>
      <div ref={shown} class="framer-view" style={{ "--ratio": widthOf(view) / heightOf(view) }}>
        <PicturePart picture={picture} box={view} />
        <div
          class="framer-box"
          style={{ ...placeIn(view, box), "--across": columns, "--down": rows }}
        >
          {SIDES.map((side) => (
            <div
              key={side}
              class={`framer-edge framer-${side}`}
              role="slider"
              tabIndex={0}
              aria-label={t("frame-edge", { side })}
              aria-orientation={isUpright(side) ? "horizontal" : "vertical"}
              aria-valuemin={0}
              aria-valuemax={isUpright(side) ? picture.width : picture.height}
              aria-valuenow={Math.round(box[side])}
              onKeyDown={(event) => nudge(event, side)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
