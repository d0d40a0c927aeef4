import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../engine/types";
import { arrangement } from "../ui/arrangement";
import { BoardRoom } from "../ui/BoardLayout";
import { useTurned } from "./overlay";
import { CELL_PX, type Point } from "./scaledBoard";
import { ZoomButtons } from "./ZoomButtons";
import { shownZoom, Zoom } from "./zoom";
import { watchPanBesideThumb, watchPinch, watchWheel } from "./zoomGestures";
import "./viewport.css";

interface ViewportProps {
  /** The grid of the board inside. Only its shape matters. */
  grid: string[];
  /** Cells that must all be in view. */
  focus?: Cell[];
  /** The `focus` of every page of an explanation. The board is fitted to it once, and stays still. */
  scope?: Cell[];
  /** When this changes `focus` is brought into view again, wherever the player has panned to. */
  ask?: number;
  /** Where the player is: the view opens there, and zooms back in around it after a focus. */
  place?: Cell | null;
  /** When this changes the view goes to `place` and `size` again, as for another game. */
  visit?: string;
  /** The cell size that `onZoom` last gave, if it was kept. */
  size?: number | null;
  onZoom?(size: number): void;
  /** A `BoardView`, and after it whatever lies around it or under it. */
  children: ComponentChildren;
}

/** Fills its parent with a board that can be panned and zoomed. */
export function Viewport(props: ViewportProps) {
  const { grid } = props;
  return <Shaped key={[grid.length, grid[0]?.length].join()} {...props} />;
}

function Shaped(props: ViewportProps) {
  const { focus = [], scope = focus, place } = props;
  const turned = useTurned(props.grid);
  const element = useRef<HTMLDivElement>(null);
  const room = useContext(BoardRoom);
  const latest = useRef(props);
  latest.current = props;
  const [zoom, setZoom] = useState<Zoom>();
  const onScreen = ({ x, y }: Cell): Point => (turned ? { x: y, y: x } : { x, y });

  useLayoutEffect(() => {
    const view = element.current as HTMLElement;
    const keep = (size: number) => latest.current.onZoom?.(size);
    const made = new Zoom(view, room?.current ?? view, props.size ?? null, keep);
    const listening = new AbortController();
    const { signal } = listening;
    watchPinch(view, made, signal);
    watchPanBesideThumb(view, signal);
    watchWheel(view, made, signal);
    view.addEventListener("scroll", () => made.followScroll(), { signal });
    view.addEventListener("pointerup", () => made.notePress(), { signal, capture: true });
    const resizes = new ResizeObserver(() => made.refit());
    for (const each of [view, made.room, made.board]) resizes.observe(each, { box: "border-box" });
    setZoom(made);
    shownZoom.value = made;
    return () => {
      listening.abort();
      resizes.disconnect();
      if (shownZoom.peek() === made) shownZoom.value = null;
    };
  }, []);

  useLayoutEffect(() => {
    if (place) zoom?.remember(onScreen(place));
  }, [zoom, place?.x, place?.y]);

  useLayoutEffect(() => {
    if (scope.length) zoom?.show(scope.map(onScreen));
    else zoom?.release(place ? onScreen(place) : undefined);
  }, [zoom, JSON.stringify(scope)]);

  useLayoutEffect(() => {
    zoom?.begin(props.size ?? null, place ? onScreen(place) : undefined);
  }, [zoom, props.visit]);

  useLayoutEffect(() => {
    if (focus.length) zoom?.panTo(focus.map(onScreen), 0);
  }, [props.ask]);

  return (
    <>
      <div ref={element} class="viewport" style={{ "--cell": `${CELL_PX}px` }}>
        <div class="frame">{props.children}</div>
      </div>
      {arrangement.value === "desk" && (
        <div class="zoom-corner">
          <ZoomButtons />
        </div>
      )}
    </>
  );
}
