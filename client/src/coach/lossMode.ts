import { type ReadonlySignal, signal } from "@preact/signals";
import { isOpen, symbolAt, withSymbols } from "../engine/symbols";
import { type FinishedGame, isOver, minesIn, statusOf } from "../game/game";
import type { View } from "../game/screen/state";
import { shownGrid } from "../game/shown";
import { type Asked, asking } from "../platform/api/asking";
import { t } from "../platform/words/words";
import { explanation } from "./explanation";
import type { Mode, ModeContext } from "./mode";
import type { Page } from "./pages";
import { keepLoss, type Reviewed, reviewOf } from "./review/reviewing";
import type { Turn } from "./review/turns";

async function fetchLossPages(reviewed: Reviewed): Promise<Page[]> {
  const shown = shownGrid(reviewed.game);
  const fatal = reviewed.turns.at(-1) as Turn;
  const { pages } = await reviewed.finding(fatal);
  // A chord's cascade may have opened the very flag that misled it, which is then put back.
  const opened = fatal.wrongFlags.filter((flag) => isOpen(symbolAt(shown, flag)));
  const grid = opened.length ? withSymbols(shown, opened, "W") : undefined;
  // The first page leaves the board as the game ended. The proofs go back to before the move.
  return pages.map((page, index) => (index ? page : { ...page, grid }));
}

/** A game that has ended. A loss is explained, and what a win says is up to the screen. */
export class LossMode implements Mode {
  private readonly lost: FinishedGame | null;
  private readonly asked: ReadonlySignal<Asked<Page[]>>;
  private readonly page = signal(0);

  constructor({ state: { session }, leaving, reviews }: ModeContext) {
    const game = session.game.peek();
    this.lost = isOver(game) && statusOf(game) === "lost" ? game : null;
    if (this.lost) keepLoss(this.lost);
    this.asked = asking(
      () => this.lost?.id ?? null,
      async () => fetchLossPages(await reviewOf(game as FinishedGame, reviews)),
      leaving,
    );
  }

  view(): View {
    if (!this.lost) return {};
    const { grid, layout } = this.lost;
    const { answer, error, offline } = this.asked.value;
    const text = error?.message ?? t(offline ? "loss-offline" : "loss-thinking");
    const view = explanation(answer ?? [{ text }], this.page, grid);
    if (this.page.value > 0) return view;
    // The first page also brings the mine that went off into view.
    const exploded = minesIn(layout).mines.filter((mine) => symbolAt(grid, mine) === "X");
    const focus = [...exploded, ...(view.overlay?.focus ?? [])];
    return { ...view, overlay: { ...view.overlay, focus } };
  }
}
