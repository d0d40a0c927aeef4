// localStorage, with memory standing in for whatever cannot be written there.
import { signal } from "@preact/signals";

export const PREFIX = "fairmines:";
const ASIDE_PREFIX = "fairmines-damaged:";
const MAX_ASIDE = 20;
const RECENT_MS = 60_000;

// A page that was closing when it found damage had no chance to say so.
const justSetAside = storedNames(ASIDE_PREFIX).some(
  (name) => Date.now() - Number(name.split(":").at(-1)) < RECENT_MS,
);

export const storageTrouble = signal<"unsaved" | "damaged" | "newer" | null>(
  justSetAside ? "damaged" : null,
);

const inMemory = new Map<string, string | null>();
/** Stored text that must not be written over. */
const protectedKeys = new Set<string>();

export function readText(key: string): string | null {
  if (inMemory.has(key)) return inMemory.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    storageTrouble.value = "unsaved";
    return null;
  }
}

function store(name: string, text: string | null): void {
  if (text === null) localStorage.removeItem(name);
  else localStorage.setItem(name, text);
}

export function writeText(key: string, text: string | null): void {
  inMemory.set(key, text);
  if (protectedKeys.has(key)) return;
  try {
    store(PREFIX + key, text);
    inMemory.delete(key);
  } catch {
    storageTrouble.value = "unsaved";
  }
}

function storedNames(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  } catch {
    return [];
  }
}

export function keysUnder(start = ""): string[] {
  const stored = storedNames(PREFIX).map((name) => name.slice(PREFIX.length));
  return [...new Set([...stored, ...inMemory.keys()])]
    .filter((key) => key.startsWith(start) && readText(key) !== null)
    .sort();
}

/** Leaves the stored text as it is, and carries on in memory. */
export function protect(key: string): void {
  protectedKeys.add(key);
  inMemory.set(key, null);
}

export function setAside(key: string, text: string): void {
  try {
    // Once the shelf is full, only the player clears it.
    if (storedNames(ASIDE_PREFIX).length >= MAX_ASIDE) throw new RangeError();
    localStorage.setItem(`${ASIDE_PREFIX}${key}:${Date.now()}`, text);
    writeText(key, null);
  } catch {
    protect(key);
  }
  storageTrouble.value = "damaged";
}

export function textsSetAside(): Record<string, string | null> {
  const names = storedNames(ASIDE_PREFIX);
  return Object.fromEntries(names.map((name) => [name, localStorage.getItem(name)]));
}

export function discardSetAside(): void {
  for (const name of storedNames(ASIDE_PREFIX)) localStorage.removeItem(name);
}

/** Makes storage hold exactly these texts. If that fails, it throws and nothing has changed. */
export function replaceAll(texts: Map<string, string>): void {
  const before = storedNames(PREFIX).map((name) => [name, localStorage.getItem(name)] as const);
  const clear = () => {
    for (const name of storedNames(PREFIX)) store(name, null);
  };
  try {
    clear();
    for (const [key, text] of texts) store(PREFIX + key, text);
  } catch (error) {
    clear();
    for (const [name, text] of before) store(name, text);
    throw error;
  }
  inMemory.clear();
  protectedKeys.clear();
}
