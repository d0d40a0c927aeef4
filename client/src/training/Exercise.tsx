// The board and the note of a puzzle or a lesson.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import type { Gesture } from "../board/gestures";
import { isTurned } from "../board/overlay";
import { explanation } from "../coach/explanation";
import type { Page } from "../coach/pages";
import { minesLeft, sameCell, symbolAt, withSymbol } from "../engine/symbols";
import type { Cell } from "../platform/api/types";
import { settings } from "../platform/settings";
import { t } from "../platform/words/words";
import { Counter } from "../ui/Counter";
import { announce } from "../ui/messages";
import { Note } from "../ui/Note";
import type { Reply } from "./answers";
import { cropped, type Frame, frameAround, wholeOf } from "./framing";
import "../game/screen/screen.css";
import "./exercise.css";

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
  onFlags(flags: Cell[]): void;
  onAnswer(cell: Cell): void;
}

export const withFlags = (grid: string[], flags: Cell[]) =>
  flags.reduce((rows, flag) => withSymbol(rows, flag, "F"), grid);

/** All that a proof points at, and one more line, which fades out where the board goes on. */
function viewOf(grid: string[], pages: Page[], base = wholeOf(grid)) {
  const inner = frameAround(
    grid,
    pages.flatMap(({ focus = [] }) => focus),
    base,
  );
  const corners = [
    { x: inner.left, y: inner.top },
    { x: inner.right, y: inner.bottom },
  ];
  const frame = frameAround(grid, corners);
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
  const shown = props.isProof ? grid : withFlags(grid, flags);
  const { frame, rows, style } = viewOf(shown, reply.pages, props.frame);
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
    const isFlagging = (gesture === "hold" || gesture === "flag") && symbolAt(grid, cell) === ".";
    if (symbolAt(shown, cell) !== symbolAt(grid, cell)) {
      props.onFlags(flags.filter((flag) => !sameCell(flag, cell)));
      announce(t("did-clear"));
    } else if (isFlagging) {
      props.onFlags([...flags, cell]);
      announce(t("did-flag"));
    } else props.onAnswer(cell);
  }

  return (
    <>
      <div class="bar">
        {props.heading}
        <Counter left={minesLeft(shown, props.mineCount)} />
      </div>
      <div class="stage" style={style}>
        <BoardView grid={rows} overlay={overlay} holdMs={settings.value.holdMs} onGesture={act} />
      </div>
      <Note after={aside}>
        {reply.headline && <b class={`headline ${reply.tone ?? ""}`}>{reply.headline} </b>}
        {note}
      </Note>
    </>
  );
}
