// A game as it is stored: the record itself, with its log as text.
import * as v from "valibot";
import { board, count, grid, layout, proof } from "../platform/api/shapes";
import { LEVEL_NAMES, mostMinesOn } from "../platform/settings";
import { type Kind, possible } from "../platform/storage/kinds";
import { type Game, statusOf } from "./game";
import { LOG_TEXT, logText, parseLog } from "./log";
import { gameToVersion2, gameToVersion3 } from "./migrations";

export type StoredGame = Omit<Game, "log" | "replaced"> & { log: string; replaced?: StoredGame };

const log = v.pipe(v.string(), v.regex(LOG_TEXT));

const origin = v.variant("kind", [
  v.object({ kind: v.picklist(["daily", "recording"]) }),
  v.object({
    kind: v.literal("classic"),
    level: v.picklist(LEVEL_NAMES),
    shortfall: v.optional(v.picklist(["too-dense", "other-grade"])),
  }),
  v.object({
    kind: v.literal("link"),
    rival: v.optional(
      v.object({ ms: count, log: v.optional(log), isPractice: v.optional(v.literal(true)) }),
    ),
  }),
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

export function staysOnBoard(text: string, { width, height }: Game["board"]): boolean {
  for (const [, x, y] of text.matchAll(/(\d+),(\d+),/g)) {
    if (Number(x) >= width || Number(y) >= height) return false;
  }
  return true;
}

function clicksFit({ log, origin, board }: StoredGame): boolean {
  const rivals = (origin.kind === "link" && origin.rival?.log) || "";
  return staysOnBoard(log, board) && staysOnBoard(rivals, board);
}

const schema: v.GenericSchema<StoredGame> = v.pipe(
  v.object({
    id: v.string(),
    board,
    origin,
    layout: v.nullable(layout),
    log,
    replies: v.array(reply),
    grid,
    answered: count,
    savedAt: count,
    replaced: v.optional(v.lazy(() => schema)),
    upgraded: v.optional(
      v.object({
        forgotten: count,
        isInOldTotals: v.boolean(),
        isUnranked: v.optional(v.boolean()),
      }),
    ),
  }) as v.GenericSchema as v.GenericSchema<StoredGame>,
  possible<StoredGame>("mines", minesFit),
  possible<StoredGame>("grid", gridFits),
  possible("cell", clicksFit),
  v.check(({ log, answered }) => answered <= (log ? log.split(" ").length : 0)),
);

const decode = ({ replaced, ...game }: StoredGame): Game => ({
  ...game,
  log: parseLog(game.log),
  ...(replaced && { replaced: decode(replaced) }),
});

const encode = ({ replaced, ...game }: Game): StoredGame => ({
  ...game,
  log: logText(game.log),
  ...(replaced && { replaced: encode(replaced) }),
});

export const gameKind = (keys: RegExp): Kind<Game> => ({
  keys,
  schema,
  migrations: [gameToVersion2, gameToVersion3],
  codec: { decode, encode },
});

/** A game where it is played. `game:` holds one that has an address of its own. */
export const SAVED_GAME = gameKind(
  /^(round:[\d-]+|(link|game):[\w-]+|classic:(beginner|intermediate|expert|custom))$/,
);

/** A game that has left its place, and waits to be filed in the history. */
export const WAITING_GAME = gameKind(/^finished:./);

/** For each level, a cell's size on the screen in pixels, or 0 for the whole board. */
export const ZOOM: Kind<number> = {
  keys: /^zoom:(beginner|intermediate|expert|custom)$/,
  schema: v.number(),
};
