import { useRef } from "preact/hooks";
import { number } from "valibot";
import { Viewport } from "../../board/Viewport";
import { store } from "../../platform/storage/store";
import { LEVELS, STANDARD_LEVELS } from "../levels";
import type { StageProps } from "./GameScreen";

/** A cell's size on the screen, in pixels, or 0 for the whole board. */
export const ZOOM = { keys: /^zoom:(beginner|intermediate|expert|custom)$/, schema: number() };

/** A pinch gives a new size in every frame, and only its last is worth a write. */
const KEEP_AFTER_MS = 200;

/** A game's board, at the zoom kept for its level. It opens on the last move, or on the start. */
export function ZoomStage({ state, focus, children }: StageProps) {
  const { id, board, grid, log } = state.session.game.value;
  const level = STANDARD_LEVELS.find(
    (each) => LEVELS[each].width === board.width && LEVELS[each].height === board.height,
  );
  const kept = store.slot(ZOOM, `zoom:${level ?? "custom"}`);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const keep = (size: number) => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => kept.write(size), KEEP_AFTER_MS);
  };
  const last = log.at(-1);
  return (
    <Viewport
      grid={grid}
      focus={focus}
      place={last ? { x: last[1], y: last[2] } : board.start}
      visit={id}
      size={kept.current.peek()}
      onZoom={keep}
    >
      {children}
    </Viewport>
  );
}
