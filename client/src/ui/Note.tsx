import type { ComponentChildren } from "preact";
import type { Session } from "../play/session";
import { words } from "../words/common";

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

/** What to say if the game cannot go on just now. */
export function troubleOf(session: Session, startAfresh: () => void) {
  const refusal = session.refusal.value;
  if (refusal) {
    return (
      <Note>
        {words.refused(refusal.code, refusal.message)}{" "}
        <button type="button" class="link" onClick={startAfresh}>
          {words.startAfresh}
        </button>
      </Note>
    );
  }
  return session.offline.value ? <Note>{words.offline}</Note> : null;
}
