// A kind of stored record: its keys, its shape, and how older versions of it are read.
import * as v from "valibot";

interface Versioned<Data> {
  keys: RegExp;
  /**
   * Each takes a record one version up, from 1. A new shape always needs one: a tab of an older
   * release leaves a record of a higher version alone.
   */
  migrations?: ((old: never, key: string) => unknown)[];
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

export type Kind<Data = unknown> = Versioned<Data> & Shaped<Data>;

export interface Envelope {
  version: number;
  data: unknown;
}

/** Ways in which a well-formed record can describe what cannot be. */
const IMPOSSIBILITIES = ["mines", "cell", "grid", "totals"] as const;
type Impossibility = (typeof IMPOSSIBILITIES)[number];

/** A check in a schema, whose failure has a cause that the player can be told. */
export const possible = <Data>(cause: Impossibility, holds: (data: Data) => boolean) =>
  v.check<Data, string>(holds, cause);

export class NewerRecord extends Error {}

export class DamagedRecord extends Error {
  constructor(
    readonly path = "",
    readonly impossibility?: Impossibility,
  ) {
    super(path);
  }
}

const versionOf = (kind: Kind) => 1 + (kind.migrations?.length ?? 0);

/** The record at today's version. It is checked and not rebuilt, so unknown fields survive. */
export function upgrade(kind: Kind, key: string, { version, data }: Envelope): Envelope {
  if (version > versionOf(kind)) throw new NewerRecord();
  if (!(Number.isInteger(version) && version > 0)) throw new DamagedRecord("version");
  const migrations = kind.migrations?.slice(version - 1) ?? [];
  const current = migrations.reduce((old, migrate) => migrate(old as never, key), data);
  const [issue] = v.safeParse(kind.schema, current, { abortEarly: true }).issues ?? [];
  if (!issue) return { version: versionOf(kind), data: current };
  const cause = IMPOSSIBILITIES.find((each) => each === issue.message);
  throw new DamagedRecord(v.getDotPath(issue) ?? "", cause);
}

export function unpack<Data>(kind: Kind<Data>, key: string, envelope: Envelope): Data {
  const { data } = upgrade(kind, key, envelope);
  return kind.codec ? kind.codec.decode(data as never) : (data as Data);
}

export function pack<Data>(kind: Kind<Data>, data: Data): Envelope {
  return { version: versionOf(kind), data: kind.codec ? kind.codec.encode(data) : data };
}
