// The history of releases 1.1 and 1.2: pages of summaries under `results:<n>`, and each game's
// moves under `record:<id>` or, from release 1.1, under `replay:<id>`.
import type { HistoryEntry } from "../game/archive/entry";
import { boardKeysOf, type StoredSummary, summarySchema } from "../game/archive/summary";
import type { StoredGame } from "../game/stored";
import {
  checked,
  DamagedRecord,
  type Envelope,
  NewerRecord,
  readingRecord,
} from "../platform/storage/kinds";
import { asVersion3, gameFrom, idFrom, type Version3 } from "./games";

export const PAGE_KEY = /^results:\d{1,9}$/;
export const MOVES_KEY = /^(record|replay):/;

type Version2Summary = Omit<StoredSummary, "level" | "origin"> & {
  level: Exclude<StoredSummary["level"], "other"> | "link";
  hasMoves: boolean;
  isInOldTotals: boolean;
};

type Version1Summary = Version2Summary & { ranked: boolean };

export interface OldSummary {
  /** As it was stored, and as the keys of its moves have it. */
  oldId: string;
  summary: StoredSummary;
  /** The running totals of release 1 or 1.1 count it too. */
  isInOldTotals: boolean;
}

const toVersion2 = ({ ranked, ...old }: Version1Summary): Version2Summary => ({
  ...old,
  standing: ranked ? "counts" : "reason-not-kept",
  hasAllClicks: false,
  usedFlags: null,
  boardKeys: [],
  isInOldTotals: true,
});

function originOf({ level, date }: Version2Summary): StoredSummary["origin"] {
  if (level === "link") return date ? "past-daily" : "unknown";
  return level === "daily" ? "daily" : "classic";
}

function summaryFrom(old: Version2Summary): OldSummary {
  const { hasMoves, isInOldTotals, ...same } = old;
  const level = old.level === "link" ? "other" : old.level;
  const summary = { ...same, id: idFrom(old.id), level, origin: originOf(old) };
  return { oldId: old.id, summary: checked(summarySchema, summary), isInOldTotals };
}

export function summariesFrom(data: unknown): OldSummary[] {
  const page = data as Version2Summary[];
  return page.map((old, at) => readingRecord(String(at), () => summaryFrom(old)));
}

export function summariesOnPage({ version, data }: Envelope): OldSummary[] {
  if (version === 1) return summariesFrom((data as Version1Summary[]).map(toVersion2));
  if (version === 2) return summariesFrom(data);
  throw version > 2 ? new NewerRecord() : new DamagedRecord(["version"]);
}

export const movesKeysOf = ({ oldId }: OldSummary) => [`record:${oldId}`, `replay:${oldId}`];

type Replay = Pick<StoredGame, "board" | "grid" | "layout"> & { moves: string };

function gameFromReplay({ summary }: OldSummary, { moves, ...position }: Replay): Version3 {
  const { id, at, level, standing } = summary;
  const isLevel = level !== "daily" && level !== "other";
  return {
    id,
    origin: isLevel ? { kind: "classic", level } : { kind: level === "daily" ? "daily" : "link" },
    ...position,
    log: moves,
    replies: [],
    answered: moves ? moves.split(" ").length : 0,
    savedAt: at,
    upgraded: { forgotten: 0, isInOldTotals: true, isUnranked: standing !== "counts" },
  };
}

/** A game with its moves, which were stored under `key`. */
export function entryFrom(old: OldSummary, key: string, moves: Envelope): HistoryEntry {
  const isReplay = key.startsWith("replay:");
  const game = isReplay ? gameFromReplay(old, moves.data as Replay) : asVersion3(key, moves);
  const record = { ...gameFrom(game, key), id: old.summary.id };
  const boardKeys = boardKeysOf({ id: record.board.id, layout: record.layout });
  return { summary: { ...old.summary, origin: record.origin.kind, boardKeys }, record };
}
