// How a game went over time, in cells opened. 3BV would tell a player where the openings lie.
import { at } from "../engine/field";
import type { Click } from "../game/log";
import { type Course, playOn } from "./course";

/** A game's time is cut into this many equal steps. Links rest on it. */
export const PACE_STEPS = 32;

/** How many cells were open at the start of a game's clock, and after each step. */
export type Pace = number[];

export interface Paced {
  ms: number;
  pace: Pace;
}

const STAGES = ["start", "middle", "end"] as const;

export function paceOf(course: Course, clicks: Click[], ms: number): Pace {
  const live = clicks.filter(({ isDead }) => !isDead);
  return Array.from({ length: PACE_STEPS + 1 }, (_, step) => {
    const made = live.filter((click) => click.ms * PACE_STEPS <= ms * step);
    return playOn(course, made).opened;
  });
}

/** Between two steps, the cells are taken to open evenly. */
export function openedAt({ ms, pace }: Paced, time: number): number {
  if (time >= ms) return at(pace, PACE_STEPS);
  const steps = (PACE_STEPS * time) / ms;
  const step = Math.floor(steps);
  const [before, after] = [at(pace, step), at(pace, step + 1)];
  return Math.floor(before + (after - before) * (steps - step));
}

function timeToOpen({ ms, pace }: Paced, cells: number): number {
  const step = pace.findIndex((opened) => opened >= cells);
  return (ms * step) / PACE_STEPS;
}

/** Of two wins: the third of the cells, past the first click, in which the faster gained most. */
export function decisiveStage(faster: Paced, slower: Paced): (typeof STAGES)[number] {
  const first = Math.max(at(faster.pace, 0), at(slower.pace, 0));
  const all = at(faster.pace, PACE_STEPS);
  const leadAfter = (thirds: number) => {
    const cells = first + ((all - first) * thirds) / 3;
    return thirds === 0 ? 0 : timeToOpen(slower, cells) - timeToOpen(faster, cells);
  };
  const gains = STAGES.map((_, third) => leadAfter(third + 1) - leadAfter(third));
  return STAGES[gains.indexOf(Math.max(...gains))] ?? "end";
}
