// Everything that a player has, as one file. The file is a stored format.
import * as v from "valibot";
import { words } from "../words/data";
import { keysUnder, replaceAll } from "./disk";
import {
  dailyResultsSchema,
  gameSchema,
  levelRecordSchema,
  settingsSchema,
  todaySchema,
} from "./schemas";
import { slotAt, VERSION } from "./slot";

export const MAX_BACKUP_BYTES = 5_000_000;
const FORMAT = "fairmines-backup";

const SCHEMAS: [RegExp, v.GenericSchema][] = [
  [/^settings$/, settingsSchema],
  [/^today$/, todaySchema],
  [/^daily-results$/, dailyResultsSchema],
  [/^record:(beginner|intermediate|expert)$/, levelRecordSchema],
  [/^(round:[\d-]+|link:[\w-]+|classic:(beginner|intermediate|expert|custom))$/, gameSchema],
];

export type Records = Record<string, unknown>;

/** Its message tells the player what is wrong with the file. */
export class BadBackup extends Error {}

const schemaFor = (key: string) => SCHEMAS.find(([pattern]) => pattern.test(key))?.[1];

export function storedRecords(): Records {
  const entries = keysUnder().map((key) => {
    const schema = schemaFor(key);
    return [key, schema && slotAt(key, schema).read()];
  });
  return Object.fromEntries(entries.filter(([, data]) => data));
}

export function backupText(): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, records: storedRecords() });
}

/** Checks the whole file and changes nothing. */
export async function readBackup(file: Blob): Promise<Records> {
  if (file.size > MAX_BACKUP_BYTES) throw new BadBackup(words.tooLarge);
  let backup: { format?: unknown; version?: unknown; records?: unknown } | null;
  try {
    backup = JSON.parse(await file.text());
  } catch (error) {
    throw new BadBackup(words.notJson((error as Error).message));
  }
  const records = backup?.records;
  const isTable = typeof records === "object" && records && !Array.isArray(records);
  if (backup?.format !== FORMAT || !isTable) throw new BadBackup(words.notBackup);
  if (backup.version !== VERSION)
    throw new BadBackup(words.otherVersion(String(JSON.stringify(backup.version)).slice(0, 20)));
  return Object.fromEntries(
    Object.entries(records).map(([key, data]) => [key, checked(key, data)]),
  );
}

function checked(key: string, data: unknown): unknown {
  const schema = schemaFor(key);
  if (!schema) throw new BadBackup(words.unknownRecord(key.slice(0, 40)));
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = [key.slice(0, 40), v.getDotPath(issue)].filter(Boolean).join(", ");
  throw new BadBackup(words.badRecord(place, issue.message.slice(0, 120)));
}

export function restore(records: Records): void {
  const texts = Object.entries(records).map(
    ([key, data]) => [key, JSON.stringify({ version: VERSION, data })] as const,
  );
  replaceAll(new Map(texts));
}

export function contentsOf(records: Records) {
  const under = (start: RegExp) => Object.keys(records).filter((key) => start.test(key));
  const played = under(/^record:/).map((key) => (records[key] as { played: number }).played);
  return {
    dailies: Object.keys(records["daily-results"] ?? {}).length,
    classics: played.reduce((sum, each) => sum + each, 0),
    saved: under(/^(round|link|classic):/).length,
  };
}
