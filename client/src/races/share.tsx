// Hands a race to the share sheet of a phone, or to the clipboard.
import { type FinishedGame, type Game, isOver } from "../game/game";
import { games } from "../game/games";
import { standingOf } from "../game/standing";
import { addressOf } from "../platform/router";
import { settings } from "../platform/settings";
import { serverNow } from "../platform/today";
import { t } from "../platform/words/words";
import { showDialog } from "../ui/dialogs";
import { toast } from "../ui/messages";
import { hasShareSheet, shareText } from "../ui/sharing";
import { type Course, courseOf } from "./course";
import { NameDialog, ownName } from "./NameField";
import { enterRace } from "./ownGames";
import { emptyRace, type Race, sentRunOf, tableOf, withOwnRun } from "./race";
import { races } from "./races";
import { runOf } from "./run";
import { isStillPlayed, replayLink, rowsInLink, tableLink } from "./sending";
import { rankingText } from "./texts";

/** A phone's share sheet gets a sentence too. */
const sendAlone = (sentence: string, link: string, copied: string) =>
  shareText(hasShareSheet() ? `${sentence}\n${link}` : link, copied);

/** Any game on the layout may know it as a daily's, even if this one came from a file. */
async function givesAwayDaily({ layout }: Course): Promise<boolean> {
  const dates = (await games.on({ layout })).map(({ summary }) => summary.date);
  return dates.some((date) => date && isStillPlayed(date, serverNow()));
}

/** Asks for the player's name first, if a link is about to have it for the first time. */
function withName(isNeeded: boolean, send: () => Promise<void>): void {
  if (isNeeded && settings.peek().name === undefined) showDialog(<NameDialog onSend={send} />);
  else void send();
}

/** Sends the table as this device has it, with the player's first try if they have finished one. */
export async function sendRace(course: Course): Promise<void> {
  if (await givesAwayDaily(course)) return toast(t("race-too-soon"));
  const { race: known, firstGame } = await enterRace(emptyRace(course));
  withName(known.tries.length > 0 && !sentRunOf(known), async () => {
    const race = withOwnRun(known, ownName());
    const link = tableLink(addressOf(""), race, firstGame);
    const isSent = race.runs.length
      ? await shareText(rankingText(race, rowsInLink(tableOf(race, "")), link), t("race-copied"))
      : await sendAlone(t("race-share-board"), link, t("link-copied"));
    // Until it has been sent, a run can still get another name.
    if (isSent) await races.add(race);
  });
}

/** Challenges friends to the board of any game that has been dealt. */
export async function sendBoardOf({ board, layout }: Game): Promise<void> {
  if (layout) return sendRace(courseOf({ board, layout }));
  // Only the server knows the mines of this unfinished game.
  await sendAlone(t("race-share-board"), addressOf(`/b/${board.id}`), t("link-copied"));
}

export const canSendReplay = (game: Game): game is FinishedGame =>
  isOver(game) && standingOf(game) !== "someone-else";

export async function sendReplay(game: FinishedGame): Promise<void> {
  const course = courseOf(game);
  if (await givesAwayDaily(course)) return toast(t("race-too-soon"));
  const { race: known } = await enterRace(emptyRace(course));
  const linkOf = (race: Race) => {
    const firstRun = race.tries[0]?.gameId === game.id ? sentRunOf(race) : undefined;
    const run = firstRun ?? { ...runOf(game, true), name: ownName() };
    return replayLink(addressOf(""), race, run, game);
  };
  // There is no point in asking for a name if the game cannot be sent.
  withName(linkOf(withOwnRun(known, "")) !== undefined, async () => {
    const race = withOwnRun(known, ownName());
    const link = linkOf(race);
    if (!link) return toast(t("race-replay-too-long"));
    if (await sendAlone(t("race-share-replay"), link, t("race-replay-copied")))
      await races.add(race);
  });
}
