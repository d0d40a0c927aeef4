import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { api } from "../api/api";
import type { Overlay } from "../board/overlay";
import { queueOf, symbolAt } from "../play/game";
import type { Session } from "../play/session";
import { isOpen } from "../play/shown";
import { useAnswer } from "../ui/useAnswer";
import { words } from "../words/coach";
import { Explanation } from "./Explanation";
import { hintPages, startPage } from "./hints";
import { useHelp, waitingText } from "./useCoach";

interface HintNoteProps {
  session: Session;
  overlay: Signal<Overlay>;
  turn: [number, (page: number) => void];
}

export function HintNote({ session, overlay, turn }: HintNoteProps) {
  const game = session.game.value;
  const { board, grid } = game;
  const start = board.start && !isOpen(symbolAt(grid, board.start)) ? board.start : null;
  const canAsk = board.id && !start && !queueOf(game).length;
  const asked = useAnswer(canAsk ? grid.join() : null, () => api.analysis(grid, board.mine_count));
  const { answer } = asked;
  useHelp(session, asked, answer);

  const waiting = board.id ? waitingText(asked) : words.firstClickIsSafe;
  const pages = useMemo(() => {
    if (start) return [startPage(start)];
    return answer ? hintPages(answer, grid) : [{ text: waiting }];
  }, [answer, start, waiting]);
  return <Explanation pages={pages} grid={grid} overlay={overlay} turn={turn} />;
}
