import { type Signal, signal } from "@preact/signals";
import { Disk, PREFIX } from "./disk";
import { type Kind, NewerRecord, OlderRecord, textOf, unpack } from "./kinds";

/** One stored record, checked on read. Damage to one never touches another. */
export class Slot<Data> {
  /** Follows this tab's writes and other tabs'. To change the record, use `read` and `write`. */
  readonly current: Signal<Data | null> = signal(null);
  private text: string | null = null;

  constructor(
    private readonly disk: Disk,
    readonly kind: Kind<Data>,
    readonly key: string,
  ) {
    this.read();
  }

  /** False while the browser has not taken the last write. */
  get isStored(): boolean {
    return !this.disk.inMemory.has(this.key);
  }

  read(): Data | null {
    const text = this.disk.read(this.key);
    if (text !== this.text) {
      const data = text === null ? null : this.parse(text);
      this.text = data === null ? null : text;
      this.current.value = data;
    }
    return this.current.peek();
  }

  write(data: Data | null): void {
    this.read();
    this.text = data === null ? null : textOf(this.kind, data);
    this.disk.write(this.key, this.text);
    this.current.value = data;
  }

  private parse(text: string): Data | null {
    try {
      return unpack(this.kind, JSON.parse(text));
    } catch (error) {
      if (error instanceof NewerRecord) {
        this.disk.protect(this.key);
        this.disk.trouble.value = "newer";
      } else if (error instanceof OlderRecord) {
        this.disk.protect(this.key);
      } else {
        this.disk.setAside(this.key, text);
      }
      return null;
    }
  }
}

/** One tab's view of what is stored. A tab never writes because it saw another tab write. */
export class Store {
  private readonly slots = new Map<string, Slot<unknown>>();

  constructor(readonly disk: Disk) {}

  slot<Data>(kind: Kind<Data>, key: string): Slot<Data> {
    if (!this.slots.has(key)) this.slots.set(key, new Slot<unknown>(this.disk, kind, key));
    return this.slots.get(key) as Slot<Data>;
  }

  /** The stored records of a kind whose keys start so, each with its slot. */
  all<Data>(kind: Kind<Data>, start = ""): [Slot<Data>, Data][] {
    const keys = this.disk.keys().filter((key) => key.startsWith(start) && kind.keys.test(key));
    return keys.flatMap((key) => {
      const slot = this.slot(kind, key);
      const data = slot.read();
      return data === null ? [] : [[slot, data]];
    });
  }

  /** Reads again what another tab changed: the browser's name for one key, or null for all. */
  refresh(name: string | null = null): void {
    for (const slot of this.slots.values()) {
      if (name === null || name === PREFIX + slot.key) slot.read();
    }
  }
}

export const store = new Store(new Disk(() => localStorage));
