import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../api/types";
import { settings } from "../storage/settings";
import { percentOf } from "../ui/format";
import { words } from "../words/common";
import { buttonOf, cellOf, type Gesture, watchGestures } from "./gestures";
import { watchKeys } from "./keyboard";
import { isTurned, type Overlay } from "./overlay";
import { Row } from "./Row";
import { ripple } from "./ripple";
import "./board.css";

interface BoardViewProps {
  grid: string[];
  overlay?: Overlay;
  /** Without it the board is only a picture of one. */
  onGesture?(gesture: Gesture, cell: Cell): void;
}

function cellCodes(grid: string[], { marks = [], odds }: Overlay): string[][] {
  const codes = grid.map((row) => [...row]);
  const marked = new Map<string, string>();
  for (const [mark, cells] of marks) {
    for (const { x, y } of cells) marked.set(`${x},${y}`, mark);
  }
  if (!marked.size && !odds) return codes;
  return codes.map((row, y) =>
    row.map((symbol, x) => {
      const chance = ".?".includes(symbol) ? odds?.[y]?.[x] : null;
      return `${symbol}|${marked.get(`${x},${y}`) ?? ""}|${chance == null ? "" : percentOf(chance)}`.replace(
        /\|+$/,
        "",
      );
    }),
  );
}

export function BoardView({ grid, overlay = {}, onGesture }: BoardViewProps) {
  const element = useRef<HTMLDivElement>(null);
  const handler = useRef(onGesture);
  handler.current = onGesture;
  const width = grid[0]?.length ?? 0;
  const turned = isTurned(grid);
  const [tabStop, setTabStop] = useState<Cell>({ x: width >> 1, y: grid.length >> 1 });

  useLayoutEffect(() => {
    const board = element.current as HTMLElement;
    const listening = new AbortController();
    const emit = (gesture: Gesture, cell: Cell) => handler.current?.(gesture, cell);
    watchGestures(board, () => settings.peek().holdMs, emit, listening.signal);
    watchKeys(board, emit, listening.signal);
    return () => listening.abort();
  }, []);

  const previous = useRef(grid);
  useLayoutEffect(() => {
    ripple(previous.current, grid, ({ x, y }) => {
      const row = element.current?.children[turned ? x : y];
      return row?.children[turned ? y : x]?.firstElementChild;
    });
    previous.current = grid;
  }, [grid]);

  // Tab then leads a keyboard or screen reader straight to the cell that the coach means.
  useLayoutEffect(() => {
    if (overlay.focus) setTabStop(overlay.focus);
  }, [overlay.focus]);

  const codes = cellCodes(grid, overlay);
  const rows = turned ? Array.from({ length: width }, (_, x) => codes.map((row) => row[x])) : codes;
  const [stopRow, stopPlace] = turned ? [tabStop.x, tabStop.y] : [tabStop.y, tabStop.x];
  const followFocus = (event: FocusEvent) => {
    const button = buttonOf(event);
    if (button) setTabStop(cellOf(button));
  };
  return (
    <div
      ref={element}
      class="board"
      role="grid"
      aria-label={words.board}
      inert={!onGesture}
      style={{ "--columns": rows[0]?.length }}
      onFocusIn={followFocus}
    >
      {rows.map((cells, index) => (
        <Row
          index={index}
          turned={turned}
          cells={cells.join()}
          tabStop={index === stopRow ? stopPlace : -1}
        />
      ))}
    </div>
  );
}
