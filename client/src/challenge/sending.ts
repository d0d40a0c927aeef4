// What a game sends to a friend.
import { clicksOf, clockOf, type Game, hasWholeLog, type Rival, statusOf } from "../game/game";
import { logText } from "../game/log";
import { standingOf } from "../game/standing";
import { addDays, canBeFinished, DAY_MS } from "../platform/dates";
import { LONGEST_LINK, readChallenge, writeChallenge } from "./link";

/** The last time zone is twelve hours behind UTC. */
const LAST_ZONE_MS = DAY_MS / 2;

/** Whether a link would give away the mines of a round that still counts for someone, somewhere. */
export function isStillPlayed({ board }: Game, now: number): boolean {
  const earliestDate = addDays("1970-01-01", (now - LAST_ZONE_MS) / DAY_MS);
  return board.kind === "daily" && board.id !== "" && canBeFinished(board.id, earliestDate);
}

/** What could be told of the player's game, the fullest first. A time alone always means a win. */
function accountsOf(game: Game): Rival[] {
  const [status, standing] = [statusOf(game), standingOf(game)];
  if (status === "playing" || standing === "someone-else") return [];
  const time: Rival = { ms: clockOf(game), ...(standing !== "counts" && { isPractice: true }) };
  const whole = hasWholeLog(game) ? [{ ...time, log: logText(clicksOf(game)) }] : [];
  return status === "won" ? [...whole, time] : whole;
}

/** As much of the game as fits, and as the friend's device will accept. `address` is that of `/b`. */
export function linkTo(game: Game, address: string): { url: string; rival?: Rival } {
  const { board, layout } = game;
  // Only the server knows the mines of this unfinished game.
  if (!layout) return { url: `${address}/${board.id}` };
  for (const rival of accountsOf(game)) {
    const text = writeChallenge({ board, layout, rival });
    const url = `${address}#${text}`;
    if (url.length <= LONGEST_LINK && typeof readChallenge(text) !== "string")
      return { url, rival };
  }
  return { url: `${address}#${writeChallenge({ board, layout })}` };
}
