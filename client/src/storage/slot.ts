import { type Signal, signal } from "@preact/signals";
import { type GenericSchema, safeParse } from "valibot";
import { PREFIX, protect, readText, setAside, storageTrouble, writeText } from "./disk";

export const VERSION = 1;

/** One stored record, checked on read. Damage to one never touches another. */
export class Slot<Data> {
  /** Follows this tab's writes and other tabs'. To change the record, use `read` and `write`. */
  readonly current: Signal<Data | null> = signal(null);
  private text: string | null = null;

  constructor(
    readonly key: string,
    private readonly schema: GenericSchema<unknown, Data>,
  ) {
    this.read();
  }

  read(): Data | null {
    const text = readText(this.key);
    if (text !== this.text) {
      const data = text === null ? null : this.parse(text);
      this.text = data === null ? null : text;
      this.current.value = data;
    }
    return this.current.peek();
  }

  write(data: Data | null): void {
    this.read();
    this.text = data === null ? null : JSON.stringify({ version: VERSION, data });
    writeText(this.key, this.text);
    this.current.value = data;
  }

  private parse(text: string): Data | null {
    try {
      const { version, data } = JSON.parse(text);
      if (version > VERSION) {
        protect(this.key);
        storageTrouble.value = "newer";
        return null;
      }
      const checked = safeParse(this.schema, data);
      if (version === VERSION && checked.success) return checked.output;
    } catch {
      // Not JSON, which is damage like any other.
    }
    setAside(this.key, text);
    return null;
  }
}

const slots = new Map<string, Slot<unknown>>();

export function slotAt<Data>(key: string, schema: GenericSchema<unknown, Data>): Slot<Data> {
  if (!slots.has(key)) slots.set(key, new Slot(key, schema));
  return slots.get(key) as Slot<Data>;
}

export function followOtherTabs({ key }: StorageEvent): void {
  for (const slot of slots.values()) {
    if (key === null || key === PREFIX + slot.key) slot.read();
  }
}
