import { BoardView } from "../board/BoardView";
import { Edges } from "../board/Edges";
import { MayTurn, type Overlay } from "../board/overlay";
import { Palette } from "../board/Palette";
import { watchTyping } from "../board/typing";
import { Viewport } from "../board/Viewport";
import { ZoomButtons } from "../board/ZoomButtons";
import { type Position, positionPath, requestOf } from "../coach/positions";
import { symbolAt } from "../engine/symbols";
import type { Cell } from "../engine/types";
import { Refusal } from "../platform/api/call";
import { fetchAnalysis } from "../platform/api/coach";
import { follow } from "../platform/follow";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { arrangement } from "../ui/arrangement";
import { BoardLayout } from "../ui/BoardLayout";
import { Button } from "../ui/Button";
import { useAnswer, useWhile } from "../ui/hooks";
import { CheckNote } from "./CheckNote";
import { columnsOf, type Draft, positionOfDraft, totalOf } from "./draft";
import { openFrame } from "./frameRoute";
import { keptDraft } from "./kept";
import { Mending } from "./Mending";
import { MinesField } from "./MinesField";
import { PictureBar } from "./PictureBar";
import { PicturePart } from "./PicturePart";
import type { Picture } from "./picture";
import "./check.css";

/** A misread cell often makes a position impossible, and then the numbers at fault are near it. */
function useClash(position: Position): Cell[] | null {
  const request = requestOf(position);
  const { error } = useAnswer(JSON.stringify(request), () => fetchAnalysis(request));
  const isImpossible = error instanceof Refusal && error.problem.code === "impossible-position";
  return isImpossible ? (error.problem.cells ?? []) : null;
}

/** The reading over the player's own picture, to be mended and confirmed. */
export function CheckView({ picture, first }: { picture: Picture; first: Draft }) {
  const mending = useWhile((leaving) => {
    const made = new Mending(first);
    const keep = (draft: Draft) => {
      keptDraft.value = draft;
    };
    follow(made.draft, keep, leaving);
    watchTyping((cell, symbol) => made.set([cell], symbol), leaving);
    return made;
  }, []);
  const draft = mending.draft.value;
  const { grid } = draft;
  const selected = mending.selected.value;
  const [firstSelected] = selected;
  const position = positionOfDraft(draft);
  const clash = useClash(position);

  // The whole board shows until the player turns to a cell, and then cells are large enough to hit.
  const place = mending.place.value;
  const corners = [
    { x: 0, y: 0 },
    { x: columnsOf(draft) - 1, y: grid.length - 1 },
  ];
  const overlay: Overlay = {
    marks: [
      ["doubtful", draft.doubtful],
      ["wrong", clash ?? []],
      ["alike", mending.lookalikes.value],
      ["asked", selected],
    ],
    focus: selected.slice(0, 1),
  };

  return (
    <BoardLayout
      class="picture-screen"
      zoomable
      bar={
        <PictureBar title={`${columnsOf(draft)}×${grid.length}`}>
          {arrangement.value !== "desk" && <ZoomButtons />}
        </PictureBar>
      }
      board={
        <MayTurn.Provider value={false}>
          <div class="reading">
            <Viewport grid={grid} focus={place ? overlay.focus : corners} place={place}>
              <BoardView
                grid={grid}
                overlay={overlay}
                onGesture={(_, cell) => mending.select(cell)}
                onPaint={firstSelected && ((cell) => mending.selectToo(cell))}
              />
              <PicturePart picture={picture} box={draft.box} />
              <Edges cut={draft.cut} onToggle={(side) => mending.toggleSide(side)} />
            </Viewport>
          </div>
        </MayTurn.Provider>
      }
      note={<CheckNote mending={mending} clash={clash} />}
      actions={
        firstSelected ? (
          <Palette
            label={t("picture-symbols")}
            chosen={symbolAt(grid, firstSelected)}
            onChoose={(symbol) => mending.choose(symbol)}
          />
        ) : (
          <div class="picture-actions">
            <MinesField draft={draft} onType={(text) => mending.setMines(text)} />
            <Button icon="frame" onClick={openFrame}>
              {t("frame-title")}
            </Button>
            <Button
              kind="primary"
              disabled={totalOf(draft) === "impossible"}
              onClick={() => navigate(positionPath(position))}
            >
              {t("picture-confirm")}
            </Button>
          </div>
        )
      }
    />
  );
}
