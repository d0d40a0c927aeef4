// How a game went over time, in cells opened. 3BV would tell a player where the openings lie.
import { play } from "../engine/rules";
import { closedGrid } from "../engine/symbols";
import { clicksOf, type FinishedGame, type Game, isOver, minesIn, newGame } from "../game/game";
import { parseLog } from "../game/log";
import { nextMoves } from "../game/referees/answers";

/** One point for each click that opened something. */
export type Pace = { ms: number; opened: number }[];

export const STAGES = ["start", "middle", "end"] as const;

export const rivalOf = ({ origin }: Game) => (origin.kind === "link" ? origin.rival : undefined);

/** The friend's game, if its clicks were sent. */
export function rivalGameOf(game: Game): FinishedGame | null {
  const { board, layout } = game;
  const text = rivalOf(game)?.log;
  if (!layout || !text) return null;
  const begun = { ...newGame(board, { kind: "recording" }, layout), log: parseLog(text) };
  const flagsStop = board.rules.flags_stop_cascade;
  const { grid } = play(minesIn(layout), begun.grid, nextMoves(begun), flagsStop);
  const played = { ...begun, grid, answered: begun.log.length };
  return isOver(played) ? played : null;
}

export function paceOf(game: FinishedGame): Pace {
  const { board, layout } = game;
  const pace: Pace = [];
  let grid = closedGrid(board);
  for (const click of clicksOf(game).filter(({ isDead }) => !isDead)) {
    const after = play(minesIn(layout), grid, [click], board.rules.flags_stop_cascade);
    if (after.opened > (pace.at(-1)?.opened ?? 0))
      pace.push({ ms: click.ms, opened: after.opened });
    grid = after.grid;
  }
  return pace;
}

export const openedAt = (pace: Pace, ms: number) =>
  pace.findLast((point) => point.ms <= ms)?.opened ?? 0;

/** Of two wins: the third of the cells, past the first click, in which the faster gained most. */
export function decisiveStage(faster: Pace, slower: Pace): (typeof STAGES)[number] {
  const first = Math.max(faster[0]?.opened ?? 0, slower[0]?.opened ?? 0);
  const all = faster.at(-1)?.opened ?? 0;
  const timeTo = (pace: Pace, thirds: number) =>
    pace.find(({ opened }) => opened >= first + ((all - first) * thirds) / 3)?.ms ?? 0;
  const leadAfter = (thirds: number) => thirds && timeTo(slower, thirds) - timeTo(faster, thirds);
  const gains = STAGES.map((_, at) => leadAfter(at + 1) - leadAfter(at));
  return STAGES[gains.indexOf(Math.max(...gains))] ?? "end";
}
