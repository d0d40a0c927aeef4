import { useMemo, useState } from "preact/hooks";
import { MAX_HEIGHT, MAX_WIDTH } from "../coach/positions";
import type { Box } from "../platform/api/pictures";
import { t } from "../platform/words/words";
import { BoardLayout } from "../ui/BoardLayout";
import { Button } from "../ui/Button";
import { Note } from "../ui/Note";
import { CountField } from "./CountField";
import { columnsOf, type Draft } from "./draft";
import { FrameEditor } from "./FrameEditor";
import { Framing } from "./Framing";
import { closeFrame } from "./frameRoute";
import { PictureBar } from "./PictureBar";
import type { PictureReader } from "./PictureReader";
import { type Picture, wholeOf } from "./picture";

interface FrameViewProps {
  reader: PictureReader;
  picture: Picture;
  /** The reading whose frame is being moved, or null if no board was found. */
  draft: Draft | null;
}

export function FrameView({ reader, picture, draft }: FrameViewProps) {
  const framing = useMemo(() => {
    const found = draft && { box: draft.box, columns: columnsOf(draft), rows: draft.grid.length };
    return new Framing(wholeOf(picture), found);
  }, []);
  /** The part of the picture that is enlarged, if one is. */
  const [closeUp, setCloseUp] = useState<Box | null>(draft && framing.surroundings());
  const frame = framing.frame.value;
  const [wait, fault] = [reader.wait.value, reader.fault.value];
  const read = async () => {
    if (await reader.read(picture, frame)) closeFrame();
  };
  return (
    <BoardLayout
      class="picture-screen"
      zoomable
      bar={
        <PictureBar title={t("frame-title")}>
          <Button
            kind="plain"
            icon={closeUp ? "minus" : "plus"}
            label={t(closeUp ? "zoom-out" : "zoom-in")}
            onClick={() => setCloseUp(closeUp ? null : framing.surroundings())}
          />
        </PictureBar>
      }
      board={
        <FrameEditor
          picture={picture}
          framing={framing}
          view={closeUp ?? wholeOf(picture)}
          onSettled={(isNew) => (isNew || closeUp) && setCloseUp(framing.surroundings())}
        />
      }
      note={<Note>{wait ? t(`picture-wait-${wait}`) : (fault ?? t("frame-help"))}</Note>}
      actions={
        <div class="picture-actions">
          <CountField
            label={t("frame-columns")}
            count={frame.columns}
            most={MAX_WIDTH}
            onChange={(columns) => framing.setColumns(columns)}
          />
          <CountField
            label={t("frame-rows")}
            count={frame.rows}
            most={MAX_HEIGHT}
            onChange={(rows) => framing.setRows(rows)}
          />
          <Button kind="primary" once busy={Boolean(wait)} onClick={read}>
            {t("frame-read")}
          </Button>
        </div>
      }
    />
  );
}
