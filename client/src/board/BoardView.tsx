import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isOpen, symbolAt } from "../engine/symbols";
import type { Cell } from "../engine/types";
import { t } from "../platform/words/words";
import { percentOf } from "../ui/format";
import { watchFingers } from "./finger";
import { buttonOf, cellOf, type Gesture, type Surface, watchClicks } from "./gestures";
import { watchKeys } from "./keyboard";
import { watchMouse } from "./mouse";
import { type Mark, type Overlay, useTurned } from "./overlay";
import { watchPainting } from "./painting";
import { Row } from "./Row";
import { ripple } from "./ripple";
import "./board.css";
import "./marks.css";
import "./presses.css";

interface BoardViewProps {
  grid: string[];
  overlay?: Overlay;
  isBlurred?: boolean;
  /** How long a finger must stay for a hold. */
  holdMs?: number;
  /** Whether a hold opens a cell. Two fingers that both stay then do nothing. */
  holdOpens?: boolean;
  /** Whether numbers can be chorded. Their neighbours then sink under the mouse. */
  chords?: boolean;
  /** Without it the board is only a picture of one. */
  onGesture?(gesture: Gesture, cell: Cell): void;
  /** With it a drag paints and does not pan: it is called for each cell that the drag is on. */
  onPaint?(cell: Cell): void;
  onPaintEnd?(): void;
}

/** Each row on the screen, in the form that `Row` takes. */
function rowCodes(grid: string[], { marks = [], odds }: Overlay, turned: boolean): string[] {
  const width = grid[0]?.length ?? 0;
  const marked: Mark[] = [];
  const asked: Mark[] = [];
  for (const [mark, cells] of marks) {
    for (const { x, y } of cells) (mark === "asked" ? asked : marked)[y * width + x] = mark;
  }
  const rows: string[] = [];
  grid.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const [symbol, ring] = [row.charAt(x), asked[y * width + x]];
      const mark = marked[y * width + x] ?? ring;
      const chance = odds && !isOpen(symbol) ? odds[y]?.[x] : null;
      const percent = chance == null ? "" : percentOf(chance);
      const code = mark || percent !== "" ? [symbol, mark, percent, ring].join("|") : symbol;
      const at = turned ? x : y;
      rows[at] = rows[at] ? `${rows[at]},${code}` : code;
    }
  });
  return rows;
}

export function BoardView(props: BoardViewProps) {
  const { grid, overlay = {}, holdMs = 350, onGesture, onPaint } = props;
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef({ ...props, holdMs });
  latest.current = { ...props, holdMs };
  const width = grid[0]?.length ?? 0;
  const turned = useTurned(grid);
  const [tabStop, setTabStop] = useState<Cell>({ x: width >> 1, y: grid.length >> 1 });

  useLayoutEffect(() => {
    const listening = new AbortController();
    const surface: Surface = {
      board: element.current as HTMLElement,
      signal: listening.signal,
      rules: () => ({
        ...latest.current,
        symbolAt: (cell) => symbolAt(latest.current.grid, cell),
      }),
      emit(gesture, button) {
        if (!surface.isPainting) latest.current.onGesture?.(gesture, cellOf(button));
      },
      echoUntil: 0,
      clickDueUntil: 0,
      isPainting: false,
    };
    for (const watch of [watchFingers, watchClicks, watchMouse, watchKeys]) watch(surface);
    // Last, so that the others still find `isPainting` set when the drag's pointer lifts.
    watchPainting(surface);
    return () => listening.abort();
  }, []);

  const previous = useRef(grid);
  useLayoutEffect(() => {
    ripple(element.current as HTMLElement, previous.current, grid);
    previous.current = grid;
  }, [grid]);

  // Tab then leads a keyboard or screen reader straight to the cell that the coach means.
  const meant = overlay.focus?.[0];
  useLayoutEffect(() => {
    if (meant) setTabStop(meant);
  }, [meant?.x, meant?.y]);

  const rows = useMemo(() => rowCodes(grid, overlay, turned), [grid, overlay, turned]);
  const [stopRow, stopPlace] = turned ? [tabStop.x, tabStop.y] : [tabStop.y, tabStop.x];
  const moveTabStop = (event: Event) => {
    const button = buttonOf(event);
    if (button) setTabStop(cellOf(button));
  };
  return (
    <div
      ref={element}
      class={props.isBlurred ? "board blurred" : "board"}
      role="grid"
      translate={false}
      aria-label={t("board")}
      inert={!onGesture}
      style={{
        "--columns": turned ? grid.length : width,
        "--hold": `${holdMs}ms`,
        touchAction: onPaint && "none",
      }}
      onFocusIn={moveTabStop}
      // A click takes no focus, but the arrows go on from it.
      onPointerUp={(event) => event.pointerType === "mouse" && moveTabStop(event)}
    >
      {rows.map((cells, index) => (
        <Row
          index={index}
          turned={turned}
          cells={cells}
          tabStop={index === stopRow ? stopPlace : -1}
        />
      ))}
    </div>
  );
}
