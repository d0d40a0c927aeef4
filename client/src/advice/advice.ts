// The one thing that a player should practise. docs/advice.md gives the method.
import {
  type Cause,
  type CauseCost,
  causesByCost,
  costOf,
  mostAreLostAvoidably,
  type StudiedGame,
} from "./causes";
import { atLeast, differBy, type Estimate } from "./estimates";

export const LEAST_GAMES = 5;
/** Everyone loses a little to every cause. */
const LEAST_SHARE_OF_TIME = 0.07;
const LEAST_SHARE_OF_GAMES = 0.25;
const ERRORS_FOR_A_TREND = 2;

export interface Weakness extends CauseCost {
  kind: "weakness";
  /** Milliseconds a game, or for `losing` the share of games. */
  amount: number;
  /** The amount in the earlier games. Null if they are too few. */
  before: { amount: number; isRealChange: boolean } | null;
}

export type Advice = Weakness | { kind: "too-few-games" } | { kind: "nothing-stands-out" };

const amountOf = ({ cause, share, ms }: CauseCost) => (cause === "losing" ? share : ms);

/** One or two bad games can make an average, so much of it must be beyond doubt. */
const reaches = (share: Estimate, least: number) =>
  share.value >= least && atLeast(share) >= least / 2;

function trendOf(cause: Cause, now: Estimate, earlier: StudiedGame[]): Weakness["before"] {
  if (earlier.length < LEAST_GAMES) return null;
  const then = amountOf(costOf(cause, earlier));
  return { amount: Math.max(0, then.value), isRealChange: differBy(ERRORS_FOR_A_TREND, now, then) };
}

export function adviceOf(recent: StudiedGame[], earlier: StudiedGame[]): Advice {
  if (recent.length < LEAST_GAMES) return { kind: "too-few-games" };
  const standsOut = ({ cause, share }: CauseCost) =>
    cause === "losing"
      ? reaches(share, LEAST_SHARE_OF_GAMES) || mostAreLostAvoidably(recent)
      : reaches(share, LEAST_SHARE_OF_TIME);
  const cost = causesByCost(recent).find(standsOut);
  if (!cost) return { kind: "nothing-stands-out" };
  const now = amountOf(cost);
  const before = trendOf(cost.cause, now, earlier);
  return { kind: "weakness", ...cost, amount: now.value, before };
}
