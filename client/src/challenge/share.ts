import { type Game, statusOf } from "../game/game";
import { addressOf } from "../platform/router";
import { serverNow } from "../platform/today";
import { t } from "../platform/words/words";
import { exactClockText } from "../ui/format";
import { toast } from "../ui/messages";
import { copyText, shareText } from "../ui/sharing";
import { isStillPlayed, linkTo } from "./sending";

/** A phone shares the link with a sentence. A desktop copies the link. */
export async function challenge(game: Game): Promise<void> {
  if (isStillPlayed(game, serverNow())) return toast(t("challenge-too-soon"));
  const { url, rival } = linkTo(game, addressOf("/b"));
  const hasTime = rival && !rival.isPractice && statusOf(game) === "won";
  const time = exactClockText(rival?.ms ?? 0);
  const copied = hasTime ? t("challenge-copied", { time }) : t("link-copied");
  const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  if (!hasShareSheet) return copyText(url, copied);
  const sentence = hasTime ? t("challenge-share-time", { time }) : t("challenge-share-board");
  await shareText(`${sentence}\n${url}`, copied);
}
