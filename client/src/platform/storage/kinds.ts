// How a stored record is read, and the first rows of the registry.
import * as v from "valibot";
import {
  dailyResultsSchema,
  type Game,
  gameSchema,
  levelRecordSchema,
  settingsSchema,
  todaySchema,
} from "./schemas";

export interface Kind<Data = unknown> {
  keys: RegExp;
  schema: v.GenericSchema<Data>;
  /**
   * Each takes a record one version up, from 1. A new shape always needs one: a tab of release 1
   * strips fields that it does not know, but leaves a record of a higher version alone.
   */
  migrations?: ((old: never) => unknown)[];
}

const gameToVersion2 = (old: Game): Game => ({
  ...old,
  // Release 1 dealt on the server, and gave a board its id then.
  referee: old.board.id ? "server" : "device",
  mines: null,
  reply: null,
  untimed: false,
  practice: false,
  otherGrade: false,
  toBeat: null,
  replaced: null,
});

export const KINDS = {
  settings: {
    keys: /^settings$/,
    schema: settingsSchema,
    migrations: [(old: object) => ({ ...old, grade: null, language: null })],
  },
  today: { keys: /^today$/, schema: todaySchema },
  dailyResults: { keys: /^daily-results$/, schema: dailyResultsSchema },
  levelRecord: { keys: /^record:(beginner|intermediate|expert)$/, schema: levelRecordSchema },
  game: {
    keys: /^(round:[\d-]+|link:[\w-]+|classic:(beginner|intermediate|expert|custom))$/,
    schema: gameSchema,
    migrations: [gameToVersion2],
  },
  /** A game on its way into the history. */
  finished: {
    keys: /^finished:(round:[\d-]+|link:[\w-]+|classic:(beginner|intermediate|expert|custom)):./,
    schema: gameSchema,
    migrations: [gameToVersion2],
  },
} satisfies Record<string, Kind>;

export interface Envelope {
  version: number;
  data: unknown;
}

export const versionOf = (kind: Kind) => 1 + (kind.migrations?.length ?? 0);

/** Why a record cannot be read: "newer", or the path to its damage. */
export class Unreadable extends Error {}

/** The record in today's shape. It is checked and not rebuilt, so unknown fields survive. */
export function unpack<Data>(kind: Kind<Data>, { version, data }: Envelope): Data {
  if (version > versionOf(kind)) throw new Unreadable("newer");
  if (!(Number.isInteger(version) && version > 0)) throw new Unreadable("version");
  const migrations = kind.migrations?.slice(version - 1) ?? [];
  const current = migrations.reduce((old, migrate) => migrate(old as never), data);
  const { issues } = v.safeParse(kind.schema, current, { abortEarly: true });
  if (issues) throw new Unreadable(v.getDotPath(issues[0]) ?? "");
  return current as Data;
}

export const pack = (kind: Kind, data: unknown): Envelope => ({ version: versionOf(kind), data });
