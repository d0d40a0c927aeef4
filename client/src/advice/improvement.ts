// Whether a player has really become faster.
import { isTimedWin, speedOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { differBy, meanOf } from "./estimates";
import { commonest, RECENT_GAMES } from "./recent";

const LEAST_WINS = 8;
/** Most players improve too slowly for it to show from one 20 wins to the next. */
const WINS_COMPARED = 100;
/** A good day makes anyone a few percent faster. */
const LEAST_GAIN = 1.1;
/** A player looks again after every game, so a gain must be well beyond one look's noise. */
const ERRORS_FOR_A_GAIN = 3;

export interface Improvement {
  /** Null for random boards. */
  grade: Summary["grade"];
  /** In 3BV a second. */
  before: number;
  now: number;
  /** How many wins each figure is of. */
  wins: number;
}

/** Speeds differ by factors, and one slow win must not outweigh the rest, so their logs are used. */
const logSpeedOf = (wins: Summary[]) => meanOf(wins.map((win) => Math.log(speedOf(win) as number)));

/** Of one level's games, oldest first. Only one grade is compared, since easy boards go faster. */
export function improvementOf(summaries: Summary[]): Improvement | null {
  const timed = summaries.filter((summary) => isTimedWin(summary) && speedOf(summary));
  const grade = commonest(timed.slice(-RECENT_GAMES).map((win) => win.grade)) ?? null;
  const alike = timed.filter((win) => win.grade === grade).slice(-WINS_COMPARED);
  const wins = Math.min(RECENT_GAMES, Math.floor(alike.length / 2));
  if (wins < LEAST_WINS) return null;
  const [earlier, recent] = [logSpeedOf(alike.slice(0, wins)), logSpeedOf(alike.slice(-wins))];
  const [before, now] = [Math.exp(earlier.value), Math.exp(recent.value)];
  const isReal = now >= LEAST_GAIN * before && differBy(ERRORS_FOR_A_GAIN, recent, earlier);
  return isReal ? { grade, before, now, wins } : null;
}
