// What the history knows of a game without reading its record. Summaries are stored many to a
// page, so that thousands of games are listed after a few reads.
import * as v from "valibot";
import { between, count, date, grade, hasRoomForMines, size } from "../../platform/api/shapes";
import { LEVEL_NAMES } from "../../platform/settings";
import { type Kind, possible } from "../../platform/storage/kinds";
import { bbbvOf, clickCountOf, clockOf, type Game, hasWholeLog, isOver, statusOf } from "../game";
import { isClick } from "../log";
import { STANDINGS, standingOf } from "../standing";

/** The last moment that a Date can hold with a four-digit year. */
const END_OF_DATES = Date.UTC(9999, 11, 31);

const study = v.object({
  /** The moves that opened something, and those of them that were avoidable guesses. */
  reveals: count,
  avoidable: count,
  /** By pattern, or else by technique: how many moves needed it, and their milliseconds. */
  thinking: v.record(v.string(), v.tuple([count, count])),
});

const fields = v.object({
  id: v.string(),
  /** When it ended, in milliseconds since 1970. */
  at: between(0, END_OF_DATES),
  level: v.picklist(["daily", ...LEVEL_NAMES, "link"]),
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
  /** Release 1.1 counted only the clicks that had an effect. */
  hasAllClicks: v.boolean(),
  /** Null where release 1.1 did not keep it. */
  usedFlags: v.nullable(v.boolean()),
  /** See `boardKeysOf`. Release 1.1 kept none. */
  boardKeys: v.array(v.number()),
  isInOldTotals: v.boolean(),
  /** Its record is stored. */
  hasMoves: v.boolean(),
  /** What its review found, once it has had one. */
  study: v.nullable(study),
});

export type Summary = v.InferOutput<typeof fields>;
export type Study = v.InferOutput<typeof study>;

const summaries = v.array(v.pipe(fields, possible<Summary>("mines", hasRoomForMines)));

const pageToVersion2 = (page: (Summary & { ranked: boolean })[]) =>
  page.map(({ ranked, ...old }) => ({
    ...old,
    standing: ranked ? "counts" : "reason-not-kept",
    hasAllClicks: false,
    usedFlags: null,
    boardKeys: [],
    isInOldTotals: true,
  }));

export const SUMMARY_PAGE: Kind<Summary[]> = {
  keys: /^results:\d{1,9}$/,
  schema: summaries,
  migrations: [pageToVersion2],
};

/** In localStorage, for as long as the database will not open. */
export const WAITING_SUMMARIES: Kind<Summary[]> = { keys: /^summaries$/, schema: summaries };

/** FNV-1a. Stored keys and links rest on it. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  return value >>> 0;
}

/** Two games are on one board if they share a key: a hash of its id, or one of its layout. */
export const boardKeysOf = ({ board, layout }: Game): number[] =>
  [board.id, layout?.join("/")].flatMap((name) => (name ? [hash(name)] : []));

export function summaryOf(game: Game): Summary {
  const { id, board, origin, upgraded } = game;
  const status = statusOf(game);
  return {
    id,
    at: game.savedAt,
    level: origin.kind === "classic" ? origin.level : origin.kind === "daily" ? "daily" : "link",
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
    hasAllClicks: !upgraded,
    usedFlags: game.log.some((entry) => isClick(entry) && entry.action === "flag" && !entry.isDead),
    boardKeys: boardKeysOf(game),
    isInOldTotals: upgraded?.isInOldTotals ?? false,
    hasMoves: isOver(game) && hasWholeLog(game),
    study: null,
  };
}

/** The same order on every device. */
export const oldestFirst = (a: Summary, b: Summary) => a.at - b.at || (a.id < b.id ? -1 : 1);
