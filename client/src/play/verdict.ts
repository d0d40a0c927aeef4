// What the result card says of a game with a clock.
import { BESTS_KEPT, contestOf, isTimedWin } from "../game/archive/bests";
import { type Summary, summaryOf } from "../game/archive/summary";
import { baselineOf } from "../game/archive/totals";
import { bbbvOf, clearedBbbvOf, clockOf, type FinishedGame } from "../game/game";
import { games } from "../game/games";
import { standingOf, whyNotText } from "../game/standing";
import { t } from "../platform/words/words";
import { clockText, decimalText, exactClockText } from "../ui/format";
import type { Tone } from "../ui/ResultCard";

/** A game shorter than this, or that cleared less of its 3BV, has shown no pace. */
const LEAST_PACED_MS = 2000;
const LEAST_PACED_SHARE = 1 / 3;

export interface Verdict {
  tone: Tone;
  verdict: string;
  context?: string;
}

const won = (context?: string): Verdict => ({ tone: "won", verdict: t("won"), context });

/** The place of a time among the player's `others` at its level. Of equal times, the old leads. */
export function placeAmong(ms: number, others: number[]): Verdict {
  if (!others.length) return { ...won(t("first-time")), tone: "best" };
  const best = others.reduce((a, b) => Math.min(a, b));
  if (ms < best) {
    const seconds = decimalText((best - ms) / 1000, 2);
    return { tone: "best", verdict: t("won-best-time"), context: t("ahead-by", { seconds }) };
  }
  const place = 1 + others.filter((other) => other <= ms).length;
  const values = { place, best: exactClockText(best) };
  return won(t(place <= BESTS_KEPT ? "place-among-bests" : "your-best-is", values));
}

function otherTimes(game: FinishedGame, history: Summary[]): number[] {
  const own = summaryOf(game);
  const isRival = (it: Summary) =>
    it.id !== own.id && contestOf(it) === contestOf(own) && isTimedWin(it);
  const times = history.filter(isRival).map(({ ms }) => ms);
  const { level } = own;
  if (level === "custom" || level === "other" || level === "daily") return times;
  const { bestMs } = baselineOf(games.store, level);
  return bestMs === null ? times : [...times, bestMs];
}

export function winVerdict(game: FinishedGame): Verdict {
  const { origin } = game;
  const [standing, ms] = [standingOf(game), clockOf(game)];
  if (standing === "someone-else")
    return { tone: "plain", verdict: t("recorded-win"), context: whyNotText(standing) };
  if (standing === "one-click") return { ...won(whyNotText(standing)), tone: "plain" };
  if (standing !== "counts") return won(whyNotText(standing));
  if (origin.kind !== "classic")
    return won(origin.kind === "daily" ? undefined : t("no-best-time"));
  const history = games.archive.history.value?.summaries;
  return history ? placeAmong(ms, otherTimes(game, history)) : won();
}

/** How long the whole board would have taken. Null if too little of it was cleared to tell. */
export function projectedMs(ms: number, cleared: number, bbbv: number): number | null {
  const hasPace = ms >= LEAST_PACED_MS && cleared >= bbbv * LEAST_PACED_SHARE;
  return hasPace ? (ms * bbbv) / cleared : null;
}

export function lossVerdict(game: FinishedGame): Verdict {
  const [ms, cleared, bbbv] = [clockOf(game), clearedBbbvOf(game), bbbvOf(game)];
  const projected = projectedMs(ms, cleared, bbbv);
  const context = projected
    ? t("bbbv-and-pace", { cleared, bbbv, time: clockText(projected) })
    : t("bbbv-cleared", { cleared, bbbv });
  return standingOf(game) === "someone-else"
    ? { tone: "plain", verdict: t("recorded-loss"), context }
    : { tone: "lost", verdict: t("lost"), context };
}
