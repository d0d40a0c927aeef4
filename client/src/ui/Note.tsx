import type { ComponentChildren } from "preact";
import "./note.css";

/** The space under the board. Its size is fixed, so that nothing moves when the words change. */
export function Note({
  children,
  after,
}: {
  children?: ComponentChildren;
  after?: ComponentChildren;
}) {
  return (
    <div class="note">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <div class="note-text" role="status" tabIndex={0}>
        <div>{children}</div>
      </div>
      {after}
    </div>
  );
}
