// What goes into a link. Each function takes `site`, the game's address, which counts towards
// the link's length.
import { clicksOf, type FinishedGame } from "../game/game";
import { logText } from "../game/log";
import { addDays, canBeFinished, DAY_MS } from "../platform/dates";
import { LONGEST_LINK, MOST_RUNS, type RaceLink } from "./link/contents";
import { pathOfLink, readLink } from "./link/link";
import { type Race, sentRunOf } from "./race";
import { joinRuns, type Run, withoutMoves } from "./run";

/** The sender's clicks go along only while the link stays within this. */
export const SHORT_LINK = 500;

/** The last time zone is twelve hours behind UTC. */
const LAST_ZONE_MS = DAY_MS / 2;

/** Whether the daily round of this date can still be finished by someone, somewhere. */
export function isStillPlayed(date: string, now: number): boolean {
  return canBeFinished(date, addDays("1970-01-01", (now - LAST_ZONE_MS) / DAY_MS));
}

/** The best runs, and the sender's whatever its place. */
function linkWith(race: Race, own: Run | undefined): RaceLink {
  const sent = sentRunOf(race);
  const others = race.runs.filter((run) => run !== sent).map(withoutMoves);
  const runs = own ? [own, ...others] : others;
  return { course: race.course, date: race.date, runs: joinRuns(runs.slice(0, MOST_RUNS)) };
}

/** The first of the links that is short enough, and that a friend's device will accept. */
function firstThatFits(site: string, links: RaceLink[], limit: number): string | undefined {
  const isSound = (path: string) => typeof readLink(path.replace("/b#", "")) !== "string";
  const path = links.map(pathOfLink).find((it) => (site + it).length <= limit && isSound(it));
  return path && site + path;
}

const withClicks = (run: Run, game: FinishedGame) => ({ ...run, log: logText(clicksOf(game)) });

/** The race's table, with the sender's pace. `firstGame` is their first try, for its clicks. */
export function tableLink(site: string, race: Race, firstGame?: FinishedGame): string {
  const sent = sentRunOf(race);
  const own = sent && { ...withoutMoves(sent), pace: race.tries[0]?.run.pace };
  const watchable = own && firstGame ? [linkWith(race, withClicks(own, firstGame))] : [];
  return firstThatFits(site, watchable, SHORT_LINK) ?? site + pathOfLink(linkWith(race, own));
}

/** All the clicks of one game, and the table if there is room. Undefined if the game is too long. */
export function replayLink(site: string, race: Race, run: Run, game: FinishedGame) {
  const sent = sentRunOf(race);
  const own = sent && withoutMoves(sent);
  const whole = { ...linkWith(race, own), replay: withClicks(run, game) };
  return firstThatFits(site, [whole, { ...whole, runs: own ? [own] : [] }], LONGEST_LINK);
}
