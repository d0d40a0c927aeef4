import { useRef } from "preact/hooks";
import { Viewport } from "../../board/Viewport";
import type { Level } from "../../platform/settings";
import { store } from "../../platform/storage/store";
import { LEVELS, STANDARD_LEVELS } from "../levels";
import { isClick } from "../log";
import { ZOOM } from "../stored";
import type { StageProps } from "./GameScreen";

/** A pinch gives a new size in every frame, and only its last is worth a write. */
const KEEP_AFTER_MS = 200;

export const keptZoom = (level: Level) => store.slot(ZOOM, `zoom:${level}`);

/** A game's board, at the zoom kept for its level. It opens on the last move, or on the start. */
export function ZoomStage({ state, overlay, children }: StageProps) {
  const { id, board, grid, log } = state.session.game.value;
  const level = STANDARD_LEVELS.find(
    (each) => LEVELS[each].width === board.width && LEVELS[each].height === board.height,
  );
  const kept = keptZoom(level ?? "custom");
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const keep = (size: number) => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => kept.write(size), KEEP_AFTER_MS);
  };
  return (
    <Viewport
      grid={grid}
      focus={overlay?.focus}
      scope={overlay?.scope}
      ask={overlay?.ask}
      place={log.findLast(isClick) ?? board.start}
      visit={id}
      size={kept.current.peek()}
      onZoom={keep}
    >
      {children}
    </Viewport>
  );
}
