// A game as it is stored: the record itself, with its log as text.
import * as v from "valibot";
import { board, count, grid, layout, proof } from "../platform/api/shapes";
import { LEVEL_NAMES, mostMinesOn } from "../platform/settings";
import { type Kind, possible } from "../platform/storage/kinds";
import { type Game, statusOf } from "./game";
import { LOG_TEXT, logText, parseLog } from "./log";

export type StoredGame = Omit<Game, "log" | "replaced"> & { log: string; replaced?: StoredGame };

const log = v.pipe(v.string(), v.regex(LOG_TEXT));

/** It stands in an address and in a key as it is. */
export const GAME_ID = /^[\w-]{1,80}$/;
export const gameId = v.pipe(v.string(), v.regex(GAME_ID));

const level = v.picklist(LEVEL_NAMES);
const rival = v.object({
  ms: count,
  log: v.optional(log),
  isPractice: v.optional(v.literal(true)),
});

const origin = v.variant("kind", [
  v.object({ kind: v.picklist(["daily", "past-daily", "imported", "recording", "unknown"]) }),
  v.object({
    kind: v.literal("classic"),
    level,
    shortfall: v.optional(v.picklist(["too-dense", "other-grade"])),
  }),
  v.object({ kind: v.literal("challenge"), rival: v.optional(rival) }),
  v.object({ kind: v.literal("retry"), level: v.optional(level), rival: v.optional(rival) }),
]);

const reply = v.object({
  helper: v.picklist(["reveal-safe", "flag-mine"]),
  proof: v.nullable(v.object({ ...proof, language: v.string(), before: grid })),
  isRead: v.boolean(),
});

type Position = Pick<Game, "board" | "grid" | "layout">;

const hasSize = (rows: string[], { board }: Position) =>
  rows.length === board.height && rows.every((row) => row.length === board.width);

function minesFit(game: Position): boolean {
  const { id, mine_count } = game.board;
  if (!game.layout) return id !== "" || mine_count <= mostMinesOn(game.board);
  return hasSize(game.layout, game) && game.layout.join("").split("*").length - 1 === mine_count;
}

function gridFits(game: Position): boolean {
  if (!hasSize(game.grid, game)) return false;
  if (!game.layout) return statusOf(game) === "playing";
  const [shown, under] = [game.grid.join(""), game.layout.join("")];
  const isCovered = (symbol: string) => ".F?".includes(symbol);
  return [...shown].every((it, at) => isCovered(it) || (it === "X") === (under[at] === "*"));
}

export const isPossiblePosition = (game: Position) => minesFit(game) && gridFits(game);

function staysOnBoard(text: string, { width, height }: Game["board"]): boolean {
  for (const [, x, y] of text.matchAll(/(\d+),(\d+),/g)) {
    if (Number(x) >= width || Number(y) >= height) return false;
  }
  return true;
}

function clicksFit({ log, origin, board }: StoredGame): boolean {
  const rivals = ("rival" in origin && origin.rival?.log) || "";
  return staysOnBoard(log, board) && staysOnBoard(rivals, board);
}

export const gameSchema: v.GenericSchema<StoredGame> = v.pipe(
  v.object({
    id: gameId,
    board,
    origin,
    layout: v.nullable(layout),
    log,
    replies: v.array(reply),
    grid,
    answered: count,
    savedAt: count,
    replaced: v.optional(v.lazy(() => gameSchema)),
    copyOf: v.optional(gameId),
    unknown: v.optional(
      v.object({
        deadClicks: v.literal(true),
        firstClicks: v.optional(count),
        whyUnranked: v.optional(v.literal(true)),
      }),
    ),
  }) as v.GenericSchema as v.GenericSchema<StoredGame>,
  possible<StoredGame>("mines", minesFit),
  possible<StoredGame>("grid", gridFits),
  possible("cell", clicksFit),
  v.check(({ log, answered }) => answered <= (log ? log.split(" ").length : 0)),
);

export const decodeGame = ({ replaced, ...game }: StoredGame): Game => ({
  ...game,
  log: parseLog(game.log),
  ...(replaced && { replaced: decodeGame(replaced) }),
});

export const encodeGame = ({ replaced, ...game }: Game): StoredGame => ({
  ...game,
  log: logText(game.log),
  ...(replaced && { replaced: encodeGame(replaced) }),
});

const VERSION = 4;

/** A game where it is played: a date's round, a level's board, or its own address. */
export const SAVED_GAME: Kind<Game> = {
  keys: /^(round:[\d-]+|game:[\w-]+|classic:(beginner|intermediate|expert|custom))$/,
  version: VERSION,
  schema: gameSchema,
  codec: { decode: decodeGame, encode: encodeGame },
};

/** In the database's `games`. Its log stays text, since most readers only move it about. */
export const GAME_RECORD: Kind<StoredGame> = { keys: /./, version: VERSION, schema: gameSchema };

/** For each level, a cell's size on the screen in pixels, or 0 for the whole board. */
export const ZOOM: Kind<number> = {
  keys: /^zoom:(beginner|intermediate|expert|custom)$/,
  schema: v.number(),
};
