import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Overlay } from "../board/overlay";
import type { Game } from "../storage/schemas";
import { Explanation } from "./Explanation";
import { lossPages } from "./hints";
import { useReview, waitingText } from "./useCoach";

export function LossNote({ game, overlay }: { game: Game; overlay: Signal<Overlay> }) {
  const asked = useReview(game);
  const { answer } = asked;
  const waiting = waitingText(asked);
  const pages = useMemo(
    () => (answer ? lossPages(answer) : [{ text: waiting }]),
    [answer, waiting],
  );
  return <Explanation pages={pages} grid={game.grid} overlay={overlay} />;
}
