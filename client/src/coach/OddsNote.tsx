import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Overlay } from "../board/overlay";
import type { Session } from "../play/session";
import { words } from "../words/coach";
import { Explanation } from "./Explanation";
import { useHelp, useOdds, waitingText } from "./useCoach";

export function OddsNote({ session, overlay }: { session: Session; overlay: Signal<Overlay> }) {
  const { board, grid, opened } = session.game.value;
  const asked = useOdds(opened ? grid : null, board);
  const odds = asked.answer?.odds;
  useHelp(session, asked, odds);

  let text = words.oddsShown;
  if (!opened) text = words.oddsAfterFirstClick;
  else if (asked.error || asked.offline) text = waitingText(asked);
  else if (odds === null) text = words.tooTangled;
  const pages = useMemo(() => [{ text, odds }], [text, odds]);
  return <Explanation pages={pages} grid={grid} overlay={overlay} />;
}
