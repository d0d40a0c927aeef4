// The position lives in the address. An edit takes its entry's place, so that Back leaves at once.
import { computed, signal } from "@preact/signals";
import { analysisPath } from "../coach/positions";
import { closedGrid, symbolAt, withSymbol } from "../engine/symbols";
import { BadText, orFault, type Position, readPosition } from "../files/positionText";
import { LEVELS } from "../game/levels";
import type { Cell } from "../platform/api/types";
import { navigate, route } from "../platform/router";

const BLANK: Position = {
  grid: closedGrid(LEVELS.beginner),
  mineCount: LEVELS.beginner.mine_count,
};

/** Tapping a cell with what it already holds closes it. */
export function painted({ grid, mineCount }: Position, cell: Cell, symbol: string): Position {
  return {
    grid: withSymbol(grid, cell, symbolAt(grid, cell) === symbol ? "." : symbol),
    mineCount,
  };
}

/** Cut or filled with closed cells, at the right and the bottom. */
export function resized(grid: string[], width: number, height: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    (grid[y] ?? "").slice(0, width).padEnd(width, "."),
  );
}

export class Editor {
  /** Goes up whenever a position comes that was not made here by editing. */
  readonly arrivals = signal(0);
  private readonly earlier = signal<string[]>([]);
  private readonly hash = signal(route.peek().hash);
  private isWriting = false;

  private readonly read = computed(() => {
    const hash = this.hash.value;
    if (!hash) return BLANK;
    const read = orFault(() => readPosition(hash.replace(/%3A/i, ":")));
    return read instanceof BadText || read.mineCount === null ? null : (read as Position);
  });
  readonly position = computed(() => this.read.value ?? BLANK);
  /** The move of a review that led here. An edit drops it. */
  readonly move = computed((): Cell | undefined => {
    const [, x, y] = /@(\d+),(\d+)$/.exec(this.hash.value) ?? [];
    const cell = { x: Number(x), y: Number(y) };
    return symbolAt(this.position.value.grid, cell) ? cell : undefined;
  });
  readonly isLinkDamaged = computed(() => !this.read.value);
  readonly canUndo = computed(() => this.earlier.value.length > 0);

  constructor(leaving: AbortSignal) {
    const stop = route.subscribe(({ path, hash }) => {
      if (this.isWriting || hash === this.hash.peek() || !path.startsWith("/analyse")) return;
      this.earlier.value = [...this.earlier.peek(), this.hash.peek()];
      this.hash.value = hash;
      this.arrivals.value = this.arrivals.peek() + 1;
    });
    leaving.addEventListener("abort", stop);
  }

  change({ grid, mineCount }: Position): void {
    const path = analysisPath(grid, mineCount);
    const hash = path.slice(path.indexOf("#"));
    if (hash !== this.hash.peek()) this.earlier.value = [...this.earlier.peek(), this.hash.peek()];
    this.write(hash);
  }

  undo(): void {
    const hash = this.earlier.peek().at(-1);
    if (hash === undefined) return;
    this.earlier.value = this.earlier.peek().slice(0, -1);
    this.write(hash);
  }

  private write(hash: string): void {
    this.hash.value = hash;
    this.isWriting = true;
    try {
      // With no state, which also closes a dialog that made the edit.
      navigate(`/analyse${hash}`, true, null);
    } catch {
      // Safari allows 100 changes of address in 10 s. The next edit brings it up to date.
    }
    this.isWriting = false;
  }
}
