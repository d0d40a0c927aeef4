// The position lives in the address. An edit takes its entry's place, so that Back leaves at once.
import { computed, signal } from "@preact/signals";
import { type Side, withSideToggled } from "../board/sides";
import { type Position, positionHash } from "../coach/positions";
import { closedGrid, symbolAt, withSymbol } from "../engine/symbols";
import { BadText, orFault } from "../files/badText";
import { readPosition } from "../files/positionText";
import { LEVELS } from "../game/levels";
import type { Cell } from "../platform/api/types";
import { follow } from "../platform/follow";
import { navigate, route } from "../platform/router";

const BLANK: Position = {
  grid: closedGrid(LEVELS.beginner),
  mineCount: LEVELS.beginner.mine_count,
  cut: [],
};

/** Cut or filled with closed cells, at the right and the bottom. */
export function resized(grid: string[], width: number, height: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    (grid[y] ?? "").slice(0, width).padEnd(width, "."),
  );
}

export class Editor {
  /** Goes up whenever a position comes that was not made here by editing. */
  readonly arrivals = signal(0);
  /** The grid as a drag has painted it so far. That becomes one edit when the drag ends. */
  readonly stroke = signal<string[] | null>(null);
  private readonly earlier = signal<string[]>([]);
  private readonly hash = signal(route.peek().hash);
  private isWriting = false;
  /** The total that cutting a side took away. It comes back when the board is whole again. */
  private totalBeforeCut: number | null = null;

  private readonly read = computed((): Position | null => {
    const hash = this.hash.value;
    if (!hash) return BLANK;
    const read = orFault(() => readPosition(hash));
    return read instanceof BadText || read.omitsTotal ? null : read;
  });
  readonly position = computed(() => this.read.value ?? BLANK);
  /** The move of a review that led here. An edit drops it. */
  readonly move = computed((): Cell | undefined => {
    const [, x, y] = /@(\d+),(\d+)/.exec(this.hash.value) ?? [];
    const cell = { x: Number(x), y: Number(y) };
    return symbolAt(this.position.value.grid, cell) ? cell : undefined;
  });
  readonly isLinkDamaged = computed(() => !this.read.value);
  readonly canUndo = computed(() => this.earlier.value.length > 0);

  constructor(leaving: AbortSignal) {
    follow(route, ({ path, hash }) => path === "/analyse" && this.arrive(hash), leaving);
  }

  change(position: Position): void {
    const hash = positionHash(position);
    if (hash !== this.hash.peek()) this.earlier.value = [...this.earlier.peek(), this.hash.peek()];
    this.write(hash);
  }

  set(cell: Cell, symbol: string): void {
    const position = this.position.peek();
    this.change({ ...position, grid: withSymbol(position.grid, cell, symbol) });
  }

  /** Tapping a cell with what it already holds closes it. */
  tap(cell: Cell, symbol: string): void {
    this.set(cell, symbolAt(this.position.peek().grid, cell) === symbol ? "." : symbol);
  }

  paint(cell: Cell, symbol: string): void {
    this.stroke.value = withSymbol(this.stroke.peek() ?? this.position.peek().grid, cell, symbol);
  }

  endStroke(): void {
    const grid = this.stroke.peek();
    this.stroke.value = null;
    if (grid) this.change({ ...this.position.peek(), grid });
  }

  toggleSide(side: Side): void {
    const { grid, mineCount, cut: before } = this.position.peek();
    if (!before.length) this.totalBeforeCut = mineCount;
    const cut = withSideToggled(before, side);
    this.change({ grid, cut, mineCount: cut.length ? null : this.totalBeforeCut });
  }

  undo(): void {
    const hash = this.earlier.peek().at(-1);
    if (hash === undefined) return;
    this.earlier.value = this.earlier.peek().slice(0, -1);
    this.write(hash);
  }

  private arrive(hash: string): void {
    if (this.isWriting || hash === this.hash.peek()) return;
    this.totalBeforeCut = null;
    this.earlier.value = [...this.earlier.peek(), this.hash.peek()];
    this.hash.value = hash;
    this.arrivals.value = this.arrivals.peek() + 1;
  }

  private write(hash: string): void {
    this.hash.value = hash;
    this.isWriting = true;
    try {
      navigate(`/analyse${hash}`, true);
    } catch {
      // Safari allows 100 changes of address in 10 s. The next edit brings it up to date.
    }
    this.isWriting = false;
  }
}
