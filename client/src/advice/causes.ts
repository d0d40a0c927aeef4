// Why a player's games take longer than they need to, and what each cause costs.
import { type Habit, WASTEFUL_HABITS } from "../coach/habits";
import { sum } from "../coach/timing";
import type { Costs } from "../game/archive/study";
import { type Estimate, meanOf, ratioOf } from "./estimates";

/** Each cause, with the habits that make it up. */
const HABITS = {
  pairs: ["1-1", "1-2", "1-2-1", "1-2-2-1", "disguised"],
  frontier: ["frontier"],
  count: ["count"],
  searching: ["searching"],
  waste: WASTEFUL_HABITS,
  chords: ["chords"],
  losing: ["losing"],
} as const satisfies Record<string, readonly Habit[]>;

export type Cause = keyof typeof HABITS;

export interface StudiedGame {
  id: string;
  /** The game's time. */
  ms: number;
  costs: Costs;
}

export interface CauseCost {
  cause: Cause;
  /** The costliest of its habits. */
  habit: Habit;
  /** For each whole board cleared, so that games which ended early do not thin it out. */
  ms: Estimate;
  /** Of all the time played, or for `losing` of all the games. */
  share: Estimate;
  /** The game and the move that show the habit best. */
  example?: { id: string; move: number };
}

const msOf = (habit: Habit, { costs }: StudiedGame) => costs.ms[habit] ?? 0;

const highest = <Item>(items: readonly Item[], score: (item: Item) => number) =>
  items.toSorted((a, b) => score(b) - score(a))[0];

/** The share of these games that an avoidable guess or a slip ended. */
const avoidableLossesOf = (games: StudiedGame[]) =>
  meanOf(games.map(({ costs }) => Number("losing" in costs.ms)));

export const mostAreLostAvoidably = (games: StudiedGame[]) => avoidableLossesOf(games).value > 0.5;

function exampleOf(habit: Habit, games: StudiedGame[]): CauseCost["example"] {
  const showing = games.filter(({ costs }) => habit in costs.shownAt);
  const game = highest(showing, (each) => msOf(habit, each));
  return game && { id: game.id, move: game.costs.shownAt[habit] as number };
}

export function costOf(cause: Cause, games: StudiedGame[]): CauseCost {
  const habits: readonly Habit[] = HABITS[cause];
  const habit = highest(habits, (each) => sum(games.map((game) => msOf(each, game)))) as Habit;
  const spent = games.map((game) => sum(habits.map((each) => msOf(each, game))));
  const boards = games.map(({ costs }) => costs.cleared);
  const times = games.map(({ ms }) => ms);
  const share = cause === "losing" ? avoidableLossesOf(games) : ratioOf(spent, times);
  return { cause, habit, ms: ratioOf(spent, boards), share, example: exampleOf(habit, games) };
}

/** The costliest first. To a player who loses most games, finishing matters more than seconds. */
export function causesByCost(games: StudiedGame[]): CauseCost[] {
  const costs = (Object.keys(HABITS) as Cause[]).map((cause) => costOf(cause, games));
  const byTime = costs.sort((a, b) => b.ms.value - a.ms.value);
  if (!mostAreLostAvoidably(games)) return byTime;
  return byTime.sort((a, b) => Number(b.cause === "losing") - Number(a.cause === "losing"));
}
