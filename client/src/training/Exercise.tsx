// The board and the note of a puzzle or a lesson.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import type { Gesture } from "../board/gestures";
import { isTurned } from "../board/overlay";
import { Viewport } from "../board/Viewport";
import { ZoomButtons } from "../board/ZoomButtons";
import { explanation } from "../coach/explanation";
import type { Page } from "../coach/pages";
import { isOpen, minesLeft, sameCell, symbolAt, withSymbols } from "../engine/symbols";
import type { Cell } from "../platform/api/types";
import { settings } from "../platform/settings";
import { t } from "../platform/words/words";
import { arrangement } from "../ui/arrangement";
import { BoardLayout } from "../ui/BoardLayout";
import { Counter } from "../ui/Counter";
import { announce } from "../ui/messages";
import { Note } from "../ui/Note";
import type { Reply } from "./answers";
import { cornersOf, cropped, type Frame, frameAround, wholeOf } from "./framing";
import "./exercise.css";

/** The most cells a side that the smallest phone shows at a size to tap. */
const LARGEST_CROP = 11;

interface ExerciseProps {
  grid: string[];
  mineCount: number;
  frame?: Frame;
  reply: Reply;
  /** The player's own flags, which are only notes. */
  flags: Cell[];
  /** The reply is about `grid` and its counter, so it is shown without the player's flags. */
  isProof: boolean;
  heading: ComponentChildren;
  /** What a lesson says before its board. */
  intro?: ComponentChildren;
  actions: ComponentChildren;
  onFlags(flags: Cell[]): void;
  onAnswer(cell: Cell): void;
}

/**
 * All that a proof points at, and one more line, which fades out where the board goes on. If that
 * is too much to fit, the whole board is shown instead, to be panned and zoomed.
 */
function viewOf(grid: string[], pages: Page[], base = wholeOf(grid)) {
  const pointedAt = pages.flatMap(({ focus = [] }) => focus);
  const frame = frameAround(grid, cornersOf(frameAround(grid, pointedAt, base)));
  if (Math.max(frame.right - frame.left, frame.bottom - frame.top) >= LARGEST_CROP) {
    return { frame: wholeOf(grid), rows: grid, zoomTo: cornersOf(base) };
  }
  const isCut = (side: keyof Frame) => Number(frame[side] !== wholeOf(grid)[side]);
  const [across, down] = [
    [isCut("left"), isCut("right")],
    [isCut("top"), isCut("bottom")],
  ];
  const rows = cropped(grid, frame);
  const [[left, right], [top, bottom]] = isTurned(rows) ? [down, across] : [across, down];
  const style = {
    "--rows": isTurned(rows) ? rows[0]?.length : rows.length,
    "--cut-left": left,
    "--cut-right": right,
    "--cut-top": top,
    "--cut-bottom": bottom,
  };
  return { frame, rows, style };
}

export function Exercise(props: ExerciseProps) {
  const { grid, reply, flags } = props;
  const shown = props.isProof ? grid : withSymbols(grid, flags, "F");
  const { frame, rows, style, zoomTo } = viewOf(shown, reply.pages, props.frame);
  const inView = (cells: Cell[]) =>
    cells
      .map(({ x, y }) => ({ x: x - frame.left, y: y - frame.top }))
      .filter((cell) => symbolAt(rows, cell));
  const key = JSON.stringify([reply.pages, frame]);
  const [pages, turn] = useMemo(() => {
    const pages = reply.pages.map(
      ({ text, marks = [], focus }): Page => ({
        text,
        marks: marks.map(([mark, cells]) => [mark, inView(cells)]),
        focus: focus && inView(focus),
      }),
    );
    return [pages, signal(0)] as const;
  }, [key]);
  const { overlay, note, aside } = explanation(pages, turn, rows);

  function act(gesture: Gesture, { x, y }: Cell): void {
    const cell = { x: x + frame.left, y: y + frame.top };
    if (gesture === "chord" && !isOpen(symbolAt(grid, cell))) return;
    const isFlagging = (gesture === "hold" || gesture === "flag") && symbolAt(grid, cell) === ".";
    if (symbolAt(shown, cell) !== symbolAt(grid, cell)) {
      props.onFlags(flags.filter((flag) => !sameCell(flag, cell)));
      announce(t("did-clear"));
    } else if (isFlagging) {
      props.onFlags([...flags, cell]);
      announce(t("did-flag"));
    } else props.onAnswer(cell);
  }

  const board = (
    <BoardView grid={rows} overlay={overlay} holdMs={settings.value.holdMs} onGesture={act} />
  );
  return (
    <BoardLayout
      class={props.intro ? "exercise with-intro" : "exercise"}
      zoomable={Boolean(zoomTo)}
      intro={props.intro}
      bar={
        <>
          {props.heading}
          {zoomTo && arrangement.value !== "desk" && <ZoomButtons />}
          <Counter left={minesLeft(shown, props.mineCount)} />
        </>
      }
      board={
        zoomTo ? (
          <Viewport
            grid={rows}
            ask={overlay?.ask}
            focus={overlay?.focus}
            scope={overlay?.scope?.length ? overlay.scope : zoomTo}
          >
            {board}
          </Viewport>
        ) : (
          <div class="cropped" style={style}>
            {board}
          </div>
        )
      }
      note={
        <Note after={aside}>
          {reply.headline && <b class={`headline ${reply.tone ?? ""}`}>{reply.headline} </b>}
          {note}
        </Note>
      }
      actions={props.actions}
    />
  );
}
