// localStorage, with memory standing in for whatever cannot be written there.
import { signal } from "@preact/signals";
import { BASE } from "../site";

// Other copies of the game may share the origin.
export const PREFIX = `fairmines${BASE}:`;
export const ASIDE_PREFIX = `fairmines-damaged${BASE}:`;
const MAX_ASIDE = 20;
const RECENT_MS = 60_000;

export class Disk {
  readonly trouble = signal<"unsaved" | "damaged" | "newer" | null>(null);
  readonly inMemory = new Map<string, string | null>();
  /** Stored text that must not be written over. */
  readonly protectedKeys = new Set<string>();

  /**
   * `open` is a function because merely naming localStorage throws where it is blocked. Without
   * one, all is kept in memory.
   */
  constructor(private readonly open: (() => Storage) | null) {
    // A page that was closing when it found damage had no chance to say so.
    const isRecent = (name: string) => Date.now() - Number(name.split(":").at(-1)) < RECENT_MS;
    if (this.names(ASIDE_PREFIX).some(isRecent)) this.trouble.value = "damaged";
  }

  storage(): Storage {
    if (!this.open) throw new Error("No storage");
    return this.open();
  }

  read(key: string): string | null {
    if (this.inMemory.has(key)) return this.inMemory.get(key) ?? null;
    try {
      return this.storage().getItem(PREFIX + key);
    } catch {
      this.trouble.value = "unsaved";
      return null;
    }
  }

  write(key: string, text: string | null): void {
    this.inMemory.set(key, text);
    if (this.protectedKeys.has(key)) return;
    try {
      if (text === null) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, text);
      this.inMemory.delete(key);
    } catch {
      this.trouble.value = "unsaved";
    }
  }

  /** The browser's own names, prefix and all. */
  names(prefix: string): string[] {
    try {
      return Object.keys(this.storage()).filter((name) => name.startsWith(prefix));
    } catch {
      return [];
    }
  }

  keys(): string[] {
    const stored = this.names(PREFIX).map((name) => name.slice(PREFIX.length));
    return [...new Set([...stored, ...this.inMemory.keys()])].sort();
  }

  /** Leaves the stored text as it is, and carries on in memory. */
  protect(key: string): void {
    this.protectedKeys.add(key);
    this.inMemory.set(key, null);
  }

  setAside(key: string, text: string): void {
    try {
      // Once the shelf is full, only the player clears it.
      if (this.names(ASIDE_PREFIX).length >= MAX_ASIDE) throw new RangeError();
      this.storage().setItem(`${ASIDE_PREFIX}${key}:${Date.now()}`, text);
      this.write(key, null);
    } catch {
      this.protect(key);
    }
    this.trouble.value = "damaged";
  }
}
