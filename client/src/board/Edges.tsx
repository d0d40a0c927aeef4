import { t } from "../platform/words/words";
import { SIDES, type Side } from "./sides";
import "./edges.css";

interface EdgesProps {
  /** The sides where the board goes on. They are drawn torn, and the others as a wall. */
  cut: Side[];
  onToggle(side: Side): void;
}

/** The four sides of a board, as buttons. They go after the `BoardView` in a `Viewport`. */
export function Edges({ cut, onToggle }: EdgesProps) {
  return (
    <div class="edges">
      {SIDES.map((side) => (
        <button
          key={side}
          type="button"
          class={`edge edge-${side}`}
          aria-label={t("edge-goes-on", { side })}
          title={t("edge-goes-on", { side })}
          aria-pressed={cut.includes(side)}
          onClick={() => onToggle(side)}
        />
      ))}
    </div>
  );
}
