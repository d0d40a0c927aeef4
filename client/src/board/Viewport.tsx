import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../engine/types";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { isTurned } from "./overlay";
import { CELL_PX, type Point } from "./scaledBoard";
import { Zoom } from "./zoom";
import { watchPinch, watchWheel } from "./zoomGestures";
import "./viewport.css";

const ZOOM_STEP = 1.35;

interface ViewportProps {
  /** The grid of the board inside. Only its shape matters. */
  grid: string[];
  /** Cells that must all be in view. */
  focus?: Cell[];
  /** When this changes `focus` is brought into view again, wherever the player has panned to. */
  ask?: number;
  /** Where the player is: the view opens there, and zooms back in around it after a focus. */
  place?: Cell | null;
  /** When this changes the view goes to `place` again, as for another game. */
  visit?: string;
  /** The cell size that `onZoom` last gave, if it was kept. */
  size?: number | null;
  onZoom?(size: number): void;
  /** A `BoardView`. */
  children: ComponentChildren;
}

/** Fills its parent with a board that can be panned and zoomed. The parent places `.zoom`. */
export function Viewport(props: ViewportProps) {
  const { grid } = props;
  return <Shaped key={[grid.length, grid[0]?.length].join()} {...props} />;
}

function Shaped(props: ViewportProps) {
  const { focus = [], place } = props;
  const turned = isTurned(props.grid);
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [zoom, setZoom] = useState<Zoom>();
  const onScreen = ({ x, y }: Cell): Point => (turned ? { x: y, y: x } : { x, y });

  useLayoutEffect(() => {
    const view = element.current as HTMLElement;
    const made = new Zoom(view, props.size ?? null, (size) => latest.current.onZoom?.(size));
    const listening = new AbortController();
    watchPinch(view, made, listening.signal);
    watchWheel(view, made, listening.signal);
    view.addEventListener("scroll", () => made.followScroll(), { signal: listening.signal });
    const resizes = new ResizeObserver(() => made.refit());
    for (const each of [view, made.board]) resizes.observe(each, { box: "border-box" });
    setZoom(made);
    return () => {
      listening.abort();
      resizes.disconnect();
    };
  }, []);

  useLayoutEffect(() => {
    if (place) zoom?.remember(onScreen(place));
  }, [zoom, place?.x, place?.y]);

  useLayoutEffect(() => {
    if (place) zoom?.panTo([onScreen(place)]);
  }, [zoom, props.visit]);

  useLayoutEffect(() => {
    if (focus.length) zoom?.show(focus.map(onScreen));
    else zoom?.release(place ? onScreen(place) : undefined);
  }, [zoom, JSON.stringify(focus), props.ask]);

  return (
    <>
      <div ref={element} class="viewport" style={{ "--cell": `${CELL_PX}px` }}>
        <div class="frame">{props.children}</div>
      </div>
      {zoom && <ZoomButtons zoom={zoom} />}
    </>
  );
}

function ZoomButtons({ zoom }: { zoom: Zoom }) {
  return (
    <div class="zoom">
      <Button
        kind="plain"
        icon="minus"
        label={t("zoom-out")}
        disabled={!zoom.canShrink.value}
        onClick={() => zoom.choose(zoom.size / ZOOM_STEP)}
      />
      <Button
        kind="plain"
        icon="plus"
        label={t("zoom-in")}
        disabled={!zoom.canGrow.value}
        onClick={() => zoom.choose(zoom.size * ZOOM_STEP)}
      />
    </div>
  );
}
