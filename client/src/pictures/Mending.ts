import { computed, signal } from "@preact/signals";
import { type Side, withSideToggled } from "../board/sides";
import { includes, symbolAt } from "../engine/symbols";
import type { Cell } from "../engine/types";
import { type Draft, lookalikesOf, mended } from "./draft";

/** The player's corrections to a reading: which cells are being asked about, and what comes next. */
export class Mending {
  /** The cells whose symbol is being chosen. A tap selects one, and a drag then adds more. */
  readonly selected = signal<Cell[]>([]);
  /** The last cell that was tapped or stepped to, if any has been. */
  readonly place = signal<Cell | null>(null);
  /** The last correction, while the same is on offer for the cells that look like its own. */
  private readonly offer = signal<{ cells: Cell[]; symbol: string } | null>(null);
  readonly lookalikes = computed(() => {
    const offer = this.offer.value;
    return offer ? lookalikesOf(this.draft.value, offer.cells, offer.symbol) : [];
  });
  readonly draft;

  constructor(draft: Draft) {
    this.draft = signal(draft);
  }

  /** Selecting a selected cell, or null, selects none. */
  select(cell: Cell | null): void {
    this.selected.value = cell && !includes(this.selected.peek(), cell) ? [cell] : [];
    this.offer.value = null;
    if (cell) this.place.value = cell;
  }

  selectToo(cell: Cell): void {
    const selected = this.selected.peek();
    if (!includes(selected, cell)) this.selected.value = [...selected, cell];
  }

  selectDoubtful(): void {
    this.select(this.draft.peek().doubtful[0] ?? null);
  }

  /** From a doubtful cell it goes on to the next, unless there is an offer to answer first. */
  choose(symbol: string): void {
    const cells = this.selected.peek();
    const wasDoubtful = cells.some((cell) => includes(this.draft.peek().doubtful, cell));
    this.set(cells, symbol);
    if (wasDoubtful && !this.lookalikes.peek().length) this.selectDoubtful();
  }

  set(cells: Cell[], symbol: string): void {
    const draft = this.draft.peek();
    this.selected.value = [];
    this.offer.value = { cells: cells.filter((it) => symbolAt(draft.grid, it) !== symbol), symbol };
    this.draft.value = mended(draft, cells, symbol);
  }

  mendLookalikes(): void {
    const offer = this.offer.peek();
    if (offer) this.draft.value = mended(this.draft.peek(), this.lookalikes.peek(), offer.symbol);
  }

  toggleSide(side: Side): void {
    const draft = this.draft.peek();
    this.draft.value = { ...draft, cut: withSideToggled(draft.cut, side) };
  }

  setMines(mines: string): void {
    this.draft.value = { ...this.draft.peek(), mines };
  }
}
