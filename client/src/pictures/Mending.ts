import { batch, computed, signal } from "@preact/signals";
import { type Side, withSideToggled } from "../board/sides";
import { includes, sameCell, symbolAt } from "../engine/symbols";
import type { Cell } from "../engine/types";
import { type Draft, lookalikesOf, mended } from "./draft";

/** The player's corrections to a reading: which cell is being asked about, and what comes next. */
export class Mending {
  /** The cell whose symbol is being chosen. */
  readonly selected = signal<Cell | null>(null);
  /** The last cell that was selected, if any has been. */
  readonly place = signal<Cell | null>(null);
  /** The cell that was just corrected, while the same is on offer for the cells that look like it. */
  private readonly corrected = signal<Cell | null>(null);
  readonly lookalikes = computed(() => {
    const cell = this.corrected.value;
    return cell ? lookalikesOf(this.draft.value, cell) : [];
  });
  readonly draft;

  constructor(draft: Draft) {
    this.draft = signal(draft);
  }

  /** Selecting the selected cell, or null, selects none. */
  select(cell: Cell | null): void {
    const selected = this.selected.peek();
    batch(() => {
      this.selected.value = cell && selected && sameCell(cell, selected) ? null : cell;
      this.corrected.value = null;
      if (cell) this.place.value = cell;
    });
  }

  /** From one doubtful cell it goes on to the next, unless there is an offer to answer first. */
  choose(symbol: string): void {
    const cell = this.selected.peek();
    if (!cell) return;
    const wasDoubtful = includes(this.draft.peek().doubtful, cell);
    batch(() => {
      this.set(cell, symbol);
      if (wasDoubtful && !this.lookalikes.peek().length) this.selectDoubtful();
    });
  }

  set(cell: Cell, symbol: string): void {
    const draft = this.draft.peek();
    batch(() => {
      this.selected.value = null;
      this.corrected.value = symbolAt(draft.grid, cell) === symbol ? null : cell;
      this.draft.value = mended(draft, [cell], symbol);
    });
  }

  selectDoubtful(): void {
    this.select(this.draft.peek().doubtful[0] ?? null);
  }

  mendLookalikes(): void {
    const [draft, cell] = [this.draft.peek(), this.corrected.peek()];
    if (cell) this.draft.value = mended(draft, this.lookalikes.peek(), symbolAt(draft.grid, cell));
  }

  toggleSide(side: Side): void {
    const draft = this.draft.peek();
    this.draft.value = { ...draft, cut: withSideToggled(draft.cut, side) };
  }

  setMines(mines: string): void {
    this.draft.value = { ...this.draft.peek(), mines };
  }
}
