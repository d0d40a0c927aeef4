// A challenge is a link to a board. The time to beat is in its fragment, which no server sees.

import { boardIdOf } from "../game/boardFile";
import { isFairlyTimed } from "../game/game";
import type { Session } from "../game/session";
import { Refusal } from "../platform/api/call";
import { addressOf } from "../platform/router";
import { t } from "../platform/words/words";
import { toast } from "../ui/messages";
import { copyText } from "../ui/sharing";

export function timeToBeat(hash: string): number | null {
  const match = /^#beat=(\d{1,9})$/.exec(hash);
  return match && Number(match[1]);
}

async function linkTo(session: Session): Promise<string> {
  const game = session.stored();
  const id = await boardIdOf(game.board, game.mines);
  // Kept, so that playing one's own link is noticed.
  if (session.stored().id === game.id) session.amend({ board: { ...game.board, id } });
  const hasTime = game.status === "won" && isFairlyTimed(game);
  return addressOf(`/b/${id}${hasTime ? `#beat=${game.elapsed}` : ""}`);
}

export async function challenge(session: Session): Promise<void> {
  try {
    await copyText(linkTo(session), t("link-copied"));
  } catch (error) {
    toast(error instanceof Refusal ? error.message : t("try-later"));
  }
}
