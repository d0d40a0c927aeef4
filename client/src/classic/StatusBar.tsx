import type { Zoom } from "../board/zoom";
import type { Session } from "../play/session";
import { minesLeft } from "../play/shown";
import type { Game } from "../storage/schemas";
import { Button } from "../ui/Button";
import { Counter } from "../ui/Counter";
import { FileButton } from "../ui/files";
import { clockText } from "../ui/format";
import { copyText } from "../ui/sharing";
import { useTick } from "../ui/useTick";
import { words } from "../words/classic";
import { openBoardFile } from "./boardFiles";

const ZOOM_STEP = 1.35;

const FACES: Record<Game["status"], string> = {
  playing: "M11.5 12v2.5M20.5 12v2.5M10.5 19.5c2.5 4 8.5 4 11 0",
  won: "M9 14c1-3 4-3 5 0M18 14c1-3 4-3 5 0M10 18.5c1 7.5 11 7.5 12 0Z",
  lost: "m9.5 11 4 4m0-4-4 4m9-4 4 4m0-4-4 4M11.5 22.5c2-3 7-3 9 0",
};

export function challenge({ board }: Game): void {
  void copyText(`${location.origin}/b/${board.id}`, words.linkCopied);
}

function Timer({ session }: { session: Session }) {
  return (
    <p class="readout" role="timer" aria-label={words.time}>
      <b>{useTick(() => clockText(session.stopwatch.ms))}</b>
    </p>
  );
}

interface StatusBarProps {
  session: Session;
  zoom: Zoom;
  faceLabel: string;
  onFace(): void;
}

export function StatusBar({ session, zoom, faceLabel, onFace }: StatusBarProps) {
  const game = session.game.value;
  return (
    <div class="bar">
      <div class="tools">
        <Button
          kind="plain"
          icon="share"
          label={words.challenge}
          disabled={!game.board.id}
          onClick={() => challenge(game)}
        />
        <FileButton kind="plain" icon="file" label={words.openFile} onFile={openBoardFile} />
      </div>
      <div class="dials">
        <Counter left={minesLeft(session.shown.value, game.board.mine_count)} />
        <button
          type="button"
          class="face"
          aria-label={faceLabel}
          title={faceLabel}
          onClick={onFace}
        >
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <path d={FACES[game.status]} />
          </svg>
        </button>
        <Timer session={session} />
      </div>
      <div class="tools">
        <Button
          kind="plain"
          icon="minus"
          label={words.zoomOut}
          disabled={!zoom.canShrink.value}
          onClick={() => zoom.zoomTo(zoom.scale / ZOOM_STEP)}
        />
        <Button
          kind="plain"
          icon="plus"
          label={words.zoomIn}
          disabled={!zoom.canGrow.value}
          onClick={() => zoom.zoomTo(zoom.scale * ZOOM_STEP)}
        />
      </div>
    </div>
  );
}
