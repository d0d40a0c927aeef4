// A kind of stored record: its keys, its shape and its version.
import * as v from "valibot";

interface Described<Data> {
  keys: RegExp;
  /**
   * 1 unless it is given. An optional field can be added within a version. Any other change needs
   * the next version, and a conversion in `legacy/`.
   */
  version?: number;
  /** Joins this device's record with a backup's. Without it, this device's stays. */
  merge?(here: Data, inFile: Data): Data;
}

/** Data that is stored in a denser form than it is used in has a codec. */
type Shaped<Data> =
  | { schema: v.GenericSchema<Data>; codec?: undefined }
  | {
      schema: v.GenericSchema;
      codec: { decode(stored: never): Data; encode(data: Data): unknown };
    };

export type Kind<Data = unknown> = Described<Data> & Shaped<Data>;

export interface Envelope {
  version: number;
  data: unknown;
}

/** By key. */
export type Records = Record<string, Envelope>;

/** Ways in which a well-formed record can describe what cannot be. */
const IMPOSSIBILITIES = ["mines", "cell", "grid", "totals"] as const;
type Impossibility = (typeof IMPOSSIBILITIES)[number];

/** A check in a schema, whose failure has a cause that the player can be told. */
export const possible = <Data>(cause: Impossibility, holds: (data: Data) => boolean) =>
  v.check<Data, string>(holds, cause);

export class NewerRecord extends Error {}

/** It waits for `legacy/` to convert it. */
export class OlderRecord extends Error {}

export class DamagedRecord extends Error {
  /** `place` leads to the fault: a record's key, if that is known, and a path within the record. */
  constructor(
    readonly place: string[] = [],
    readonly impossibility?: Impossibility,
  ) {
    super(place.join(", "));
  }
}

/** Whatever goes wrong in `read` is damage to the record with this key, unless it is a newer one. */
export function readingRecord<Data>(key: string, read: () => Data): Data {
  try {
    return read();
  } catch (error) {
    if (error instanceof NewerRecord) throw error;
    const { place, impossibility } = error instanceof DamagedRecord ? error : new DamagedRecord();
    throw new DamagedRecord([key, ...place], impossibility);
  }
}

export const versionOf = (kind: Kind) => kind.version ?? 1;

/** The data is checked and not rebuilt, so unknown fields survive. */
export function checked<Data>(schema: v.GenericSchema<Data>, data: unknown): Data {
  const [issue] = v.safeParse(schema, data, { abortEarly: true }).issues ?? [];
  if (!issue) return data as Data;
  const path = v.getDotPath(issue);
  const cause = IMPOSSIBILITIES.find((each) => each === issue.message);
  throw new DamagedRecord(path ? [path] : [], cause);
}

export function unpack<Data>(kind: Kind<Data>, { version, data }: Envelope): Data {
  if (!(Number.isInteger(version) && version > 0)) throw new DamagedRecord(["version"]);
  if (version > versionOf(kind)) throw new NewerRecord();
  if (version < versionOf(kind)) throw new OlderRecord();
  checked(kind.schema, data);
  return kind.codec ? kind.codec.decode(data as never) : (data as Data);
}

export function pack<Data>(kind: Kind<Data>, data: Data): Envelope {
  return { version: versionOf(kind), data: kind.codec ? kind.codec.encode(data) : data };
}

export const textOf = <Data>(kind: Kind<Data>, data: Data) => JSON.stringify(pack(kind, data));

/** Null for a record that is missing, damaged or of another version. */
export function dataOf<Data>(kind: Kind<Data>, text: string | undefined): Data | null {
  try {
    return text === undefined ? null : unpack(kind, JSON.parse(text));
  } catch {
    return null;
  }
}
