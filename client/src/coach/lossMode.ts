import { signal } from "@preact/signals";
import { isOpen, symbolAt, withSymbols } from "../engine/symbols";
import { type FinishedGame, isOver, minesIn, statusOf } from "../game/game";
import type { Mode } from "../game/screen/state";
import { asking } from "../platform/api/asking";
import { t } from "../platform/words/words";
import { explanation } from "./explanation";
import type { Page } from "./pages";
import { keepLoss, reviewOf } from "./review/reviewing";
import type { Turn } from "./review/turns";

async function fetchLossPages(game: FinishedGame, shown: string[]): Promise<Page[]> {
  const reviewed = await reviewOf(game);
  const fatal = reviewed.turns.at(-1) as Turn;
  const { pages } = await reviewed.finding(fatal);
  // A chord's cascade may have opened the very flag that misled it, which is then put back.
  const opened = fatal.wrongFlags.filter((flag) => isOpen(symbolAt(shown, flag)));
  const grid = opened.length ? withSymbols(shown, opened, "W") : undefined;
  // The first page leaves the board as the game ended. The proofs go back to before the move.
  return pages.map((page, index) => (index ? page : { ...page, grid }));
}

/** A loss is explained. What a win says is up to the screen. */
export const lossMode: Mode = ({ session }, leaving) => {
  const game = session.game.peek();
  if (!isOver(game) || statusOf(game) !== "lost") return () => ({});
  keepLoss(game);
  const exploded = minesIn(game.layout).mines.filter((mine) => symbolAt(game.grid, mine) === "X");
  const asked = asking(
    () => game.id,
    () => fetchLossPages(game, session.shown.peek()),
    leaving,
  );
  const page = signal(0);
  return () => {
    const { answer, error, offline } = asked.value;
    const text = error?.message ?? t(offline ? "loss-offline" : "loss-thinking");
    const pages = answer ?? [{ text }];
    const view = explanation(pages, page, game.grid);
    const focus = [...(page.value ? [] : exploded), ...(view.overlay?.focus ?? [])];
    return { ...view, overlay: { ...view.overlay, focus } };
  };
};
