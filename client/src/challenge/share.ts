// A challenge is a link to a board. The time to beat is in its fragment, which no server sees.

import { boardIdOf } from "../game/boardFile";
import { clockOf, type Game, minesIn, statusOf } from "../game/game";
import { standingOf } from "../game/standing";
import { Refusal } from "../platform/api/call";
import { addressOf } from "../platform/router";
import { t } from "../platform/words/words";
import { toast } from "../ui/messages";
import { copyText } from "../ui/sharing";

export function timeToBeat(hash: string): number | null {
  const match = /^#beat=(\d{1,9})$/.exec(hash);
  return match && Number(match[1]);
}

async function linkTo(game: Game): Promise<string> {
  const id = await boardIdOf(game.board, game.layout ? minesIn(game.layout).mines : []);
  const hasTime = statusOf(game) === "won" && standingOf(game) === "counts";
  return addressOf(`/b/${id}${hasTime ? `#beat=${clockOf(game)}` : ""}`);
}

export async function challenge(game: Game): Promise<void> {
  try {
    await copyText(linkTo(game), t("link-copied"));
  } catch (error) {
    toast(error instanceof Refusal ? error.message : t("try-later"));
  }
}
