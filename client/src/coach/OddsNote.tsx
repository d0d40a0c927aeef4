import type { Signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Overlay } from "../board/overlay";
import type { Session } from "../play/session";
import { words } from "../words/coach";
import { Explanation } from "./Explanation";
import { useOdds, waitingText } from "./useCoach";

export function OddsNote({ session, overlay }: { session: Session; overlay: Signal<Overlay> }) {
  const { board, grid, opened } = session.game.value;
  const asked = useOdds(opened ? grid : null, board.mine_count);
  const odds = asked.answer?.odds;
  useEffect(() => {
    if (odds) session.markAssisted();
  }, [odds, session]);

  let text = words.oddsShown;
  if (!opened) text = words.oddsAfterFirstClick;
  else if (asked.error || asked.offline) text = waitingText(asked);
  else if (odds === null) text = words.tooTangled;
  const pages = useMemo(() => [{ text, odds }], [text, odds]);
  return <Explanation pages={pages} grid={grid} overlay={overlay} />;
}
