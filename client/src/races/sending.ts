// What goes into a link. Each function takes `site`, the game's address, which counts towards
// the link's length, and a race that has the sender's run among its runs.
import { clicksOf, type FinishedGame } from "../game/game";
import { logText } from "../game/log";
import { addDays, canBeFinished, DAY_MS } from "../platform/dates";
import { LONGEST_LINK, MOST_RUNS, type RaceLink } from "./link/contents";
import { pathOfLink, readLink } from "./link/link";
import { type Race, type Row, sentRunOf, tableOf } from "./race";
import { type Run, withoutMoves } from "./run";

/** The sender's clicks go along only while the link stays within this. */
export const SHORT_LINK = 500;

/** The last time zone is twelve hours behind UTC. */
const LAST_ZONE_MS = DAY_MS / 2;

/** Whether the daily round of this date can still be finished by someone, somewhere. */
export function isStillPlayed(date: string, now: number): boolean {
  return canBeFinished(date, addDays("1970-01-01", (now - LAST_ZONE_MS) / DAY_MS));
}

/** The best runs, and the sender's whatever its place. */
export function rowsInLink(rows: Row[]): Row[] {
  const room = MOST_RUNS - Number(rows.slice(MOST_RUNS).some(({ isOwn }) => isOwn));
  return rows.filter(({ isOwn }, index) => isOwn || index < room);
}

/** Only the sender's run, `own`, goes with its moves. */
function linkWith(race: Race, own: Run | undefined): RaceLink {
  const rows = rowsInLink(tableOf(race, ""));
  const runs = rows.map(({ run, isOwn }) => (isOwn && own ? own : withoutMoves(run)));
  return { course: race.course, date: race.date, runs };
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
