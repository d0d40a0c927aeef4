import { batch, computed, signal } from "@preact/signals";
import type { Slot } from "../platform/storage/store";
import { type Game, isOver } from "./game";
import type { GameSlot } from "./queue";

/**
 * The slot of a game that has only its own address. It is in localStorage while it is under way.
 * Once it has ended the history keeps it, and this slot only holds it in memory for the screen.
 */
export class OwnSlot implements GameSlot {
  private readonly ended = signal<Game | null>(null);
  readonly current = computed(() => this.saved.current.value ?? this.ended.value);

  constructor(private readonly saved: Slot<Game>) {}

  get isStored(): boolean {
    return this.saved.isStored;
  }

  read(): Game | null {
    this.saved.read();
    return this.current.peek();
  }

  write(game: Game | null): void {
    const hasEnded = game !== null && isOver(game);
    batch(() => {
      this.ended.value = hasEnded ? game : null;
      this.saved.write(hasEnded ? null : game);
    });
  }
}
