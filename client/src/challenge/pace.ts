// How a game went over time, in cells opened. 3BV would tell a player where the openings lie.
import { play } from "../engine/rules";
import { closedGrid } from "../engine/symbols";
import { clicksOf, type FinishedGame, minesIn } from "../game/game";

/** One point for each click that opened something. */
export type Pace = { ms: number; opened: number }[];

const STAGES = ["start", "middle", "end"] as const;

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
