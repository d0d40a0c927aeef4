// Reads the games that releases 1 and 1.1 stored.
import type { Board, Cell, Helper, Step } from "../platform/api/types";
import type { Level } from "../platform/settings";
import { layoutRows, type Origin } from "./game";
import { type Entry, logText, type Note } from "./log";
import type { StoredGame } from "./stored";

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

export const gameToVersion2 = (old: Version2): Version2 => ({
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
function originOf({ tooDense, otherGrade, toBeat }: Version2, key: string): Origin {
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

export function gameToVersion3(old: Version2, key: string, wasRefused = false): StoredGame {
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
