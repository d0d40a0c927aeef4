// What the history knows of a game without reading its record.
import * as v from "valibot";
import { between, count, date, grade, hasRoomForMines, size } from "../../platform/api/shapes";
import { LEVEL_NAMES } from "../../platform/settings";
import { type Kind, possible } from "../../platform/storage/kinds";
import {
  bbbvOf,
  clickCountOf,
  clockOf,
  type Game,
  hasAllClicks,
  hasWholeLog,
  isOver,
  levelOf,
  ORIGIN_KINDS,
  statusOf,
} from "../game";
import { isClick } from "../log";
import { STANDINGS, standingOf } from "../standing";
import { gameId } from "../stored";
import { studySchema } from "./study";

/** The last moment that a Date can hold with a four-digit year. */
const END_OF_DATES = Date.UTC(9999, 11, 31);

const fields = v.object({
  id: gameId,
  copyOf: v.optional(gameId),
  /** When it ended, in milliseconds since 1970. */
  at: between(0, END_OF_DATES),
  origin: v.picklist(ORIGIN_KINDS),
  /** Where Statistics lists it. */
  level: v.picklist(["daily", ...LEVEL_NAMES, "other"]),
  /** The date of a daily board, as a round or as practice. */
  date: v.nullable(date),
  ...size,
  noGuess: v.boolean(),
  grade: v.nullable(grade),
  status: v.picklist(["won", "lost", "abandoned"]),
  standing: v.picklist(STANDINGS),
  ms: count,
  bbbv: v.nullable(count),
  clicks: count,
  /** False if the clicks that did nothing are unknown. */
  hasAllClicks: v.boolean(),
  /** Null if that is unknown. */
  usedFlags: v.nullable(v.boolean()),
  /** See `boardKeysOf`. Empty if the board is unknown. */
  boardKeys: v.array(v.number()),
  /** What its review found, once it has had one. */
  study: v.nullable(studySchema),
});

export type { Study } from "./study";
export type StoredSummary = v.InferOutput<typeof fields>;
/** `hasMoves`: it was won or lost and its record is kept, so it can be replayed. */
export type Summary = StoredSummary & { hasMoves: boolean };

export const summarySchema = v.pipe(fields, possible<StoredSummary>("mines", hasRoomForMines));

/** In the database's `summaries`. */
export const SUMMARY: Kind<StoredSummary> = { keys: /./, schema: summarySchema };

/** FNV-1a. Stored keys and links rest on it. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  return value >>> 0;
}

/** Two games are on one board if they share a key: a hash of its id, or one of its layout. */
export const boardKeysOf = ({ id, layout }: BoardName): number[] =>
  [id, layout?.join("/")].flatMap((name) => (name ? [hash(name)] : []));

/** A board by the server's id for it, by its layout, or by both. */
export interface BoardName {
  id?: string;
  layout?: string[] | null;
}

export const boardNameOf = ({ board, layout }: Game): BoardName => ({ id: board.id, layout });

export const sharesKey = (keys: number[], others: number[]) =>
  keys.some((key) => others.includes(key));

/** An unfinished game is summed up as if it were given up now. */
export function storedSummaryOf(game: Game): StoredSummary {
  const { id, copyOf, board, origin } = game;
  const status = statusOf(game);
  return {
    id,
    ...(copyOf && { copyOf }),
    at: game.savedAt,
    origin: origin.kind,
    level: origin.kind === "daily" ? "daily" : (levelOf(game) ?? "other"),
    date: (board.kind === "daily" && board.id) || null,
    width: board.width,
    height: board.height,
    mine_count: board.mine_count,
    noGuess: board.no_guess,
    grade: board.grade,
    status: status === "playing" ? "abandoned" : status,
    standing: standingOf(game),
    ms: clockOf(game),
    bbbv: isOver(game) ? bbbvOf(game) : null,
    clicks: clickCountOf(game),
    hasAllClicks: hasAllClicks(game),
    usedFlags: game.log.some((entry) => isClick(entry) && entry.action === "flag" && !entry.isDead),
    boardKeys: boardKeysOf(boardNameOf(game)),
    study: null,
  };
}

export const summaryOf = (game: Game): Summary => ({
  ...storedSummaryOf(game),
  hasMoves: isOver(game) && hasWholeLog(game),
});

export const isWonOrLost = ({ status }: StoredSummary) => status !== "abandoned";

export const listed = (summary: StoredSummary, hasRecord: boolean): Summary => ({
  ...summary,
  hasMoves: hasRecord && isWonOrLost(summary),
});

/** The same order on every device. */
export const oldestFirst = (a: StoredSummary, b: StoredSummary) =>
  a.at - b.at || (a.id < b.id ? -1 : 1);
