// The one record of a game: a board, where it came from, and a log. It is what is played, saved,
// reviewed, filed and backed up. All else about a game is a function of it.
import { bbbv, bbbvLeft } from "../engine/rules";
import { closedGrid } from "../engine/symbols";
import type { Layout } from "../engine/types";
import type { Board, Cell, Helper, Step } from "../platform/api/types";
import type { Level } from "../platform/settings";
import { randomId } from "../platform/storage/device";
import { type Entry, isClick, isReveal, type Note, needsReferee } from "./log";

/** The most that the server takes in one request, and so the longest game that it can review. */
export const MAX_MOVES = 5000;

/** The friend who sent a challenge. With no log, they won. */
export interface Rival {
  ms: number;
  /** Their clicks, as text. */
  log?: string;
  /** Their time does not count. */
  isPractice?: true;
}

export type Origin =
  /** The one round of its board's date. */
  | { kind: "daily" }
  /** `shortfall`: the dealer found no board that needs no guess, or none of the chosen grade. */
  | { kind: "classic"; level: Level; shortfall?: "too-dense" | "other-grade" }
  /** A board that someone sent, to be played against them. */
  | { kind: "challenge"; rival?: Rival }
  /** An earlier date's board, as practice. */
  | { kind: "past-daily" }
  /** A board from a file, or from a link that holds only a board. */
  | { kind: "imported" }
  /** Another try at a board, or the rest of a lost game. `level` if it is on that level's board. */
  | { kind: "retry"; level?: Level; rival?: Rival }
  /** Someone's recorded game. */
  | { kind: "recording" }
  | { kind: "unknown" };

export const ORIGIN_KINDS = [
  "daily",
  "classic",
  "challenge",
  "past-daily",
  "imported",
  "retry",
  "recording",
  "unknown",
] as const satisfies Origin["kind"][];

/** What a daily helper answered. With no proof, it found nothing. */
export interface Reply {
  helper: Helper;
  proof: { cell: Cell; steps: Step[]; language: string; before: string[] } | null;
  /** The player has played on since it came. */
  isRead: boolean;
}

export interface Game {
  id: string;
  /** Its `id` is empty unless the board came from a server. */
  board: Board;
  origin: Origin;
  /** Rows, with `*` for a mine. Null before a deal, and while only the server knows it. */
  layout: string[] | null;
  log: Entry[];
  replies: Reply[];
  /** The referee's last answer, and how much of the log it covers. */
  grid: string[];
  answered: number;
  /** When it was last played, or 0 until it is first saved. For a finished game, when it ended. */
  savedAt: number;
  /** The game that this one displaced. It can be brought back until this one has begun. */
  replaced?: Game;
  /** The id of the game that this one parted from, when two devices played it on differently. */
  copyOf?: string;
  /** What was not kept of an old game. */
  unknown?: {
    /** Its clicks that did nothing. */
    deadClicks: true;
    /** This many clicks at the front of a very long log. */
    firstClicks?: number;
    /** The reason why its time does not count. */
    whyUnranked?: true;
  };
}

export type FinishedGame = Game & { layout: string[] };
export type Status = "playing" | "won" | "lost";

export function newGame(board: Board, origin: Origin, layout: string[] | null = null): Game {
  const id = randomId();
  const grid = closedGrid(board);
  return { id, board, origin, layout, log: [], replies: [], grid, answered: 0, savedAt: 0 };
}

/** Rows are never changed, and a screen asks about the same ones many times a move. */
function onceFor<Value>(compute: (rows: string[]) => Value): (rows: string[]) => Value {
  const known = new WeakMap<string[], Value>();
  return (rows) => {
    if (!known.has(rows)) known.set(rows, compute(rows));
    return known.get(rows) as Value;
  };
}

const progressOn = onceFor((grid) => {
  const cells = grid.join("");
  return { opened: cells.replace(/\D+/g, "").length, hasExploded: cells.includes("X") };
});

/** A layout in the form that the engine takes. */
export const minesIn = onceFor(
  (rows): Layout => ({
    width: rows[0]?.length ?? 0,
    height: rows.length,
    mines: rows.flatMap((row, y) => [...row.matchAll(/\*/g)].map(({ index: x }) => ({ x, y }))),
  }),
);

export function layoutRows({ width, height, mines }: Layout): string[] {
  const mined = new Set(mines.map(({ x, y }) => `${x},${y}`));
  const symbol = (x: number, y: number) => (mined.has(`${x},${y}`) ? "*" : ".");
  return closedGrid({ width, height }).map((row, y) => row.replace(/./g, (_, x) => symbol(x, y)));
}

export const levelOf = ({ origin }: Game) => ("level" in origin ? origin.level : undefined);
export const rivalOf = ({ origin }: Game) => ("rival" in origin ? origin.rival : undefined);

export const safeCountOf = ({ width, height, mine_count }: Board) => width * height - mine_count;
export const openedOf = ({ grid }: Pick<Game, "grid">) => progressOn(grid).opened;

export function statusOf({ grid, board }: Pick<Game, "grid" | "board">): Status {
  const { opened, hasExploded } = progressOn(grid);
  if (hasExploded) return "lost";
  return opened === safeCountOf(board) ? "won" : "playing";
}

export const isOver = (game: Game): game is FinishedGame => statusOf(game) !== "playing";
export const isDealt = (game: Game) => game.layout !== null || game.board.id !== "";
export const isStarted = (game: Game) => openedOf(game) > 0 || game.log.some(isReveal);
export const isUnderWay = (game: Game | null) => Boolean(game && !isOver(game) && isStarted(game));
/** Whether the player has seen under any of its cells. */
export const hasShownCells = (game: Game) => openedOf(game) > 0 || statusOf(game) === "lost";

/** What no referee has answered yet. */
export const queueOf = (game: Game) => game.log.slice(game.answered).filter(needsReferee);

/** The clock at the last entry of the log. */
export const clockOf = (game: Game) => game.log.at(-1)?.ms ?? 0;

/** Every click, dead ones too. */
export const clicksOf = (game: Game) => game.log.filter(isClick);
export const clickCountOf = (game: Game) =>
  clicksOf(game).length + (game.unknown?.firstClicks ?? 0);
export const hasWholeLog = ({ unknown }: Pick<Game, "unknown">) => !unknown?.firstClicks;
/** Whether its dead clicks are known too, and so its efficiency. */
export const hasAllClicks = (game: Game) => !game.unknown?.deadClicks;

export const bbbvOf = ({ layout }: FinishedGame) => bbbv(minesIn(layout));
export const clearedBbbvOf = (game: FinishedGame) =>
  bbbvOf(game) - bbbvLeft(minesIn(game.layout), game.grid);
/** The 3BV cleared, over all clicks. */
export const efficiencyOf = (game: FinishedGame) => clearedBbbvOf(game) / clickCountOf(game);

/** A helper is charged once it has found a cell. */
export const helperPressesOf = (game: Game, helper: Helper) =>
  game.log.slice(0, game.answered).filter(({ action }) => action === helper);
export const isQueued = (game: Game, helper: Helper) =>
  queueOf(game).some(({ action }) => action === helper);

export const hasNote = (game: Game, note: Note["action"]) =>
  game.log.some(({ action }) => action === note);

export function withNote(game: Game, action: Note["action"], ms = clockOf(game)): Game {
  return { ...game, log: [...game.log, { action, ms }] };
}
