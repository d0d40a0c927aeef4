// Games as releases 1, 1.1 and 1.2 stored them, at versions 1, 2 and 3.
import { hash } from "../game/archive/summary";
import { layoutRows, type Origin, type Rival } from "../game/game";
import { type Entry, logText, type Note } from "../game/log";
import { GAME_ID, gameSchema, type StoredGame } from "../game/stored";
import type { Board, Cell, Helper, Step } from "../platform/api/types";
import type { Level } from "../platform/settings";
import { checked, DamagedRecord, type Envelope } from "../platform/storage/kinds";

interface Version2 {
  id: string;
  board: Board;
  mines: Cell[] | null;
  /** Action, x, y and the clock. A helper stood there only while it waited. */
  log: [Entry["action"], number, number, number][];
  confirmed: number;
  forgotten: number;
  grid: string[];
  result: { mines: Cell[] } | null;
  elapsed: number;
  helpersUsed: Record<Helper, number>;
  reply: { helper: Helper; before: string[]; proof: { cell: Cell; steps: Step[] } | null } | null;
  assisted: boolean;
  seenBefore: boolean;
  untimed: boolean;
  practice: boolean;
  tooDense: boolean;
  otherGrade: boolean;
  toBeat: number | null;
  replaced: { game: Version2; isLoss: boolean } | null;
  savedAt: number;
}

/** "link" stood for every game that was neither a round, a level's game nor a recording. */
type OldOrigin =
  Extract<Origin, { kind: "daily" | "classic" | "recording" }> | { kind: "link"; rival?: Rival };

export type Version3 = Omit<StoredGame, "origin" | "replaced"> & {
  origin: OldOrigin;
  replaced?: Version3;
  /** It was begun in release 1.1 or before. */
  upgraded?: {
    /** Clicks that were dropped from the front of a very long log. */
    forgotten: number;
    /** It ended there too, and so is in that release's running totals. */
    isInOldTotals: boolean;
    isUnranked?: boolean;
  };
};

const gameToVersion2 = (old: Version2): Version2 => ({
  ...old,
  mines: null,
  reply: null,
  untimed: false,
  practice: false,
  otherGrade: false,
  toBeat: null,
  replaced: null,
});

/** The key told where a game came from: `classic:expert`, or `finished:classic:expert:<id>`. */
function originOf({ tooDense, otherGrade, toBeat }: Version2, key: string): OldOrigin {
  const [place, level] = key.replace(/^finished:/, "").split(":");
  if (place === "round") return { kind: "daily" };
  if (place === "link") return { kind: "link", ...(toBeat !== null && { rival: { ms: toBeat } }) };
  const shortfall = tooDense ? "too-dense" : otherGrade && "other-grade";
  return { kind: "classic", level: level as Level, ...(shortfall && { shortfall }) };
}

/** What was kept as flags and counts, with no time, goes at the head of the log. */
function headOf(old: Version2): Entry[] {
  const notes: [boolean, Note["action"]][] = [
    [old.seenBefore, "seen"],
    [old.practice, "go-on"],
    [old.assisted, "hint"],
    [old.untimed, "untimed"],
  ];
  // Bounded, since a backup can claim any number.
  const helpers = Object.entries(old.helpersUsed).flatMap(([helper, uses]) =>
    Array<Helper>(Math.min(uses, 100)).fill(helper as Helper),
  );
  const noted = notes.filter(([holds]) => holds).map(([, note]) => note);
  return [...noted, ...helpers].map((action) => ({ action, ms: 0 }) as Entry);
}

function gameToVersion3(old: Version2, key: string, wasRefused = false): Version3 {
  const { id, board, grid, savedAt, forgotten, reply, replaced, elapsed } = old;
  const head = headOf(old);
  const moves = old.log.map(([action, x, y, ms]) =>
    action === "reveal-safe" || action === "flag-mine" ? { action, ms } : { action, x, y, ms },
  ) as Entry[];
  const tail: Entry[] = [];
  if (elapsed > (moves.at(-1)?.ms ?? 0)) tail.push({ action: "pause", ms: elapsed });
  if (wasRefused) tail.push({ action: "refused", ms: elapsed });
  const mines = old.result?.mines ?? old.mines;
  const proof = reply?.proof ? { ...reply.proof, before: reply.before, language: "" } : null;
  const isInOldTotals = !old.practice && (old.result !== null || key.startsWith("finished:"));
  return {
    id,
    board,
    origin: originOf(old, key),
    layout: mines && layoutRows({ ...board, mines }),
    log: logText([...head, ...moves, ...tail]),
    replies: reply ? [{ helper: reply.helper, proof, isRead: false }] : [],
    grid,
    answered: head.length + old.confirmed,
    savedAt,
    upgraded: { forgotten, isInOldTotals },
    ...(replaced && { replaced: gameToVersion3(replaced.game, key, !replaced.isLoss) }),
  };
}

export function asVersion3(key: string, { version, data }: Envelope): Version3 {
  if (version === 1) return gameToVersion3(gameToVersion2(data as Version2), key);
  if (version === 2) return gameToVersion3(data as Version2, key);
  if (version === 3) return data as Version3;
  throw new DamagedRecord(["version"]);
}

/** Those releases took any text for an id from a backup. */
export const idFrom = (old: string) => (GAME_ID.test(old) ? old : `old-${hash(old).toString(36)}`);

function originFrom({ origin, board, log }: Version3, key: string): Origin {
  if (origin.kind !== "link") return origin;
  if (origin.rival) return { kind: "challenge", rival: origin.rival };
  if (key.startsWith("link:x")) return { kind: "challenge" };
  if (key.startsWith("game:")) return { kind: /^seen,|go-on,/.test(log) ? "retry" : "imported" };
  if (!board.id) return { kind: "unknown" };
  return { kind: board.kind === "daily" ? "past-daily" : "imported" };
}

function fromVersion3(old: Version3, key: string): StoredGame {
  const { upgraded, replaced, ...same } = old;
  const unknown = upgraded && {
    deadClicks: true as const,
    ...(upgraded.forgotten !== 0 && { firstClicks: upgraded.forgotten }),
    ...(upgraded.isUnranked && { whyUnranked: true as const }),
  };
  return {
    ...same,
    id: idFrom(old.id),
    origin: originFrom(old, key),
    ...(unknown && { unknown }),
    ...(replaced && { replaced: fromVersion3(replaced, key) }),
  };
}

/** `key` is the one that it was stored under. */
export const gameFrom = (old: Version3, key: string) => checked(gameSchema, fromVersion3(old, key));
