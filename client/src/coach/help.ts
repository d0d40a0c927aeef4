import type { ReadonlySignal } from "@preact/signals";
import { follow } from "../platform/follow";
import type { ModeContext } from "./mode";

/** Notes help in the game's log each time that it appears. It rules out a best time. */
export function countAsHelp(
  { state, leaving }: ModeContext,
  help: "hint" | "odds",
  isShowing: ReadonlySignal<boolean>,
): void {
  follow(isShowing, (hasAppeared) => hasAppeared && state.session.noteHelp(help), leaving);
}
