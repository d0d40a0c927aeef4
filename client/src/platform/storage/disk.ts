// localStorage, with memory standing in for whatever cannot be written there.
import { signal } from "@preact/signals";
import { BASE } from "../site";

// Other copies of the game may share the origin.
export const PREFIX = `fairmines${BASE}:`;
export const ASIDE_PREFIX = `fairmines-damaged${BASE}:`;
const MAX_ASIDE = 20;
const RECENT_MS = 60_000;

export class Disk {
  /** What the player should be told. "full" is the database's, and the others localStorage's. */
  readonly trouble = signal<"unsaved" | "damaged" | "newer" | "full" | null>(null);
  readonly inMemory = new Map<string, string | null>();
  /** Stored text that must not be written over. */
  readonly protectedKeys = new Set<string>();

  /** `storage` is a function because merely naming localStorage throws where it is blocked. */
  constructor(readonly storage: () => Storage) {
    // A page that was closing when it found damage had no chance to say so.
    const isRecent = (name: string) => Date.now() - Number(name.split(":").at(-1)) < RECENT_MS;
    if (this.names(ASIDE_PREFIX).some(isRecent)) this.trouble.value = "damaged";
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

  /** Lets the stored text be read and written again. */
  unprotect(key: string): void {
    if (this.protectedKeys.delete(key)) this.inMemory.delete(key);
  }

  /** Keeps a copy of damaged text for the player. Tells whether there was room for it. */
  shelve(key: string, text: string): boolean {
    this.trouble.value = "damaged";
    // Once the shelf is full, only the player clears it.
    if (this.names(ASIDE_PREFIX).length >= MAX_ASIDE) return false;
    try {
      this.storage().setItem(`${ASIDE_PREFIX}${key}:${Date.now()}`, text);
      return true;
    } catch {
      return false;
    }
  }

  setAside(key: string, text: string): void {
    if (this.shelve(key, text)) this.write(key, null);
    else this.protect(key);
  }

  /** Removes every record, whether or not this release can read it. */
  clear(): void {
    for (const name of this.names(PREFIX)) this.storage().removeItem(name);
    this.inMemory.clear();
    this.protectedKeys.clear();
  }
}
