import { type Game, statusOf } from "../game/game";
import { addressOf } from "../platform/router";
import { serverNow } from "../platform/today";
import { t } from "../platform/words/words";
import { exactClockText } from "../ui/format";
import { toast } from "../ui/messages";
import { copyText, shareText } from "../ui/sharing";
import { rivalOf } from "./friend";
import { isStillPlayed, linkTo } from "./sending";

/** A phone shares the link with a sentence. A desktop copies the link. */
export async function challenge(game: Game): Promise<void> {
  if (isStillPlayed(game, serverNow())) return toast(t("challenge-too-soon"));
  const { url, rival } = linkTo(game, addressOf("/b"));
  const hasTime = rival && !rival.isPractice && statusOf(game) === "won";
  const time = exactClockText(rival?.ms ?? 0);
  // A friend who was faster has nothing to beat.
  const isToBeat = hasTime && rival.ms < (rivalOf(game)?.ms ?? Infinity);
  const copied = isToBeat ? t("challenge-copied", { time }) : t("link-copied");
  const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  if (!hasShareSheet) return copyText(url, copied);
  const timed = isToBeat
    ? t("challenge-share-time", { time })
    : t("challenge-share-answer", { time });
  const sentence = hasTime ? timed : t("challenge-share-board");
  await shareText(`${sentence}\n${url}`, copied);
}
