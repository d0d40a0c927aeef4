// What the card says of the player's game beside their friend's.
import { clockOf, type FinishedGame, hasWholeLog, type Rival, statusOf } from "../game/game";
import { standingOf, whyNotText } from "../game/standing";
import { t } from "../platform/words/words";
import { decimalText } from "../ui/format";
import type { Tone } from "../ui/ResultCard";
import { decisiveStage, paceOf } from "./pace";

export interface Comparison {
  tone: Tone;
  verdict: string;
  context?: string;
  /** Whose result is the better, where that can fairly be said. */
  leader?: "you" | "friend";
}

function race(own: FinishedGame, rival: Rival, theirs: FinishedGame | null): Comparison {
  const lead = rival.ms - clockOf(own);
  if (!lead) return { tone: "won", verdict: t("challenge-tied") };
  const seconds = decimalText(Math.max(10, Math.abs(lead)) / 1000, 2);
  let context = t("challenge-margin", { seconds });
  if (theirs && hasWholeLog(own)) {
    const [faster, slower] = lead > 0 ? [own, theirs] : [theirs, own];
    context = t(`challenge-margin-${decisiveStage(paceOf(faster), paceOf(slower))}`, { seconds });
  }
  return lead > 0
    ? { tone: "best", verdict: t("challenge-beaten"), context, leader: "you" }
    : { tone: "plain", verdict: t("challenge-missed"), context, leader: "friend" };
}

/** `theirs` is the rival's game, if its clicks were sent. Only two times that count are raced. */
export function compare(own: FinishedGame, rival: Rival, theirs: FinishedGame | null): Comparison {
  const hasFriendLost = theirs !== null && statusOf(theirs) === "lost";
  const practice = rival.isPractice && !hasFriendLost ? t("challenge-their-practice") : undefined;
  if (statusOf(own) === "lost") {
    const verdict = t(hasFriendLost ? "challenge-both-lost" : "lost");
    return { tone: "lost", verdict, context: practice };
  }
  const cleared = { tone: "won" as const, verdict: t("challenge-cleared") };
  const standing = standingOf(own);
  if (standing !== "counts") return { ...cleared, context: whyNotText(standing) };
  if (hasFriendLost) return { ...cleared, context: t("challenge-their-loss"), leader: "you" };
  return practice ? { ...cleared, context: practice, leader: "you" } : race(own, rival, theirs);
}
