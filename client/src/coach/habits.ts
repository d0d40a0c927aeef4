// What each of a player's habits cost them in one game, beside their own ordinary click.

import type { Costs } from "../game/archive/study";
import type { Click } from "../game/log";
import type { Board, JudgedMove, Review } from "../platform/api/types";
import { type Theme, themeNamed } from "./themes";
import { paceOf, slowMsAt, sum } from "./timing";

/** Not `needless`, since only hindsight tells that a click was. */
export const WASTEFUL_HABITS = ["no_effect", "unused_flags", "undone"] as const;

type Waste = (typeof WASTEFUL_HABITS)[number];
export type Habit = Exclude<Theme, "single"> | Waste | "searching" | "chords" | "losing";

/** A longer wait says only that the player looked away. */
const LONGEST_WAIT_MS = 30_000;

interface TimedClick {
  index: number;
  /** Since the click before. */
  ms: number;
  /** Until the click after. */
  nextMs: number;
  /** The move that this click led up to: the next that opened something, or the click itself. */
  reveal: number;
  /** What that move took. */
  need: Theme | "guess";
  waste?: Waste;
}

export const isReveal = ({ verdict }: JudgedMove) => verdict !== "mark" && verdict !== "no-effect";

function needOf({ verdict, technique, pattern }: JudgedMove): TimedClick["need"] {
  if (verdict !== "proven") return "guess";
  if (technique === "pair") return themeNamed(pattern) ?? "disguised";
  // With no technique, an earlier proof had settled its cells already.
  return technique ?? "single";
}

/** The clicks after the first opening, which starts the clock. */
function timedClicks(clicks: Click[], review: Review, { rules }: Board): TimedClick[] {
  // Where there are no chords, a flag is only ever a note.
  const kinds = WASTEFUL_HABITS.filter((kind) => rules.chording || kind !== "unused_flags");
  const wasted = new Map(kinds.flatMap((kind) => review.waste[kind].map((index) => [index, kind])));
  const waits = clicks.map(({ ms }, at) =>
    Math.min(ms - (clicks[at - 1]?.ms ?? ms), LONGEST_WAIT_MS),
  );
  const timed: TimedClick[] = [];
  let lastReveal: number | undefined;
  for (const [reveal, move] of review.moves.entries()) {
    if (!isReveal(move)) continue;
    for (let index = (lastReveal ?? reveal) + 1; index <= reveal; index++) {
      const [ms = 0, nextMs = 0] = waits.slice(index, index + 2);
      const waste = wasted.get(index);
      if (ms > 0) timed.push({ index, ms, nextMs, reveal, need: needOf(move), waste });
    }
    lastReveal = reveal;
  }
  return timed;
}

/** How long this player takes for a useful click that needs no thought, and what is slow for them. */
function rhythmOf(timed: TimedClick[]) {
  const easy = timed.filter(({ need, waste }) => need === "single" && !waste).map(({ ms }) => ms);
  const slowMs = slowMsAt(paceOf(easy));
  const ordinary = easy.filter((ms) => ms < slowMs);
  return { slowMs, ordinaryMs: sum(ordinary) / (ordinary.length || 1) };
}

/** Adds up each habit's cost, and remembers the move on which it cost most. */
class Tally {
  readonly ms: Costs["ms"] = {};
  readonly shownAt: Costs["shownAt"] = {};
  private readonly worstMs = new Map<Habit, number>();

  add(habit: Habit, ms: number, move: number): void {
    this.ms[habit] = (this.ms[habit] ?? 0) + Math.round(ms);
    if (ms > (this.worstMs.get(habit) ?? 0)) {
      this.worstMs.set(habit, ms);
      this.shownAt[habit] = move;
    }
  }
}

export function costsOf(clicks: Click[], review: Review, board: Board): Costs {
  const timed = timedClicks(clicks, review, board);
  const { slowMs, ordinaryMs } = rhythmOf(timed);
  const tally = new Tally();
  for (const { index, ms, nextMs, reveal, need, waste } of timed) {
    const isSlow = ms >= slowMs;
    // The wait before a slow click belongs to the thinking, and not to the click as well.
    const clickMs = isSlow ? ordinaryMs : ms;
    // Fast players click on the way to a useful click. Without it, the longer wait would remain.
    if (waste) tally.add(waste, waste === "no_effect" ? Math.min(clickMs, nextMs) : clickMs, index);
    if (need === "guess" || (waste && !isSlow)) continue;
    if (need !== "single") tally.add(need, ms - ordinaryMs, reveal);
    else if (isSlow) tally.add("searching", ms - ordinaryMs, reveal);
  }
  const [missed] = review.missed_chords;
  if (missed) tally.add("chords", review.chords_would_save * ordinaryMs, missed.index);
  const fatal = review.turning_point?.index;
  if (fatal !== undefined && review.moves[fatal]?.verdict === "avoidable-guess") {
    tally.add("losing", sum(timed.map(({ ms }) => ms)), fatal);
  }
  const cleared = (review.moves.at(-1)?.bbbv ?? 0) / review.bbbv;
  return { cleared: Number(cleared.toFixed(3)), ms: tally.ms, shownAt: tally.shownAt };
}
