// What the card says of the player's game beside their friend's.
import { clockOf, type FinishedGame, hasWholeLog, statusOf } from "../game/game";
import { standingOf, whyNotText } from "../game/standing";
import { t } from "../platform/words/words";
import { decimalText } from "../ui/format";
import type { Tone } from "../ui/ResultCard";
import type { Friend } from "./friend";
import { decisiveStage, paceOf } from "./pace";

export interface Comparison {
  tone: Tone;
  verdict: string;
  context?: string;
  /** Whose result is the better, where that can fairly be said. */
  leader?: "you" | "friend";
}

function race(own: FinishedGame, friend: Friend): Comparison {
  const lead = friend.ms - clockOf(own);
  if (!lead) return { tone: "won", verdict: t("challenge-tied") };
  const seconds = decimalText(Math.max(10, Math.abs(lead)) / 1000, 2);
  let context = t("challenge-margin", { seconds });
  if (friend.game && hasWholeLog(own)) {
    const pace = paceOf(own);
    const stage = lead > 0 ? decisiveStage(pace, friend.pace) : decisiveStage(friend.pace, pace);
    context = t(`challenge-margin-${stage}`, { seconds });
  }
  return lead > 0
    ? { tone: "best", verdict: t("challenge-beaten"), context, leader: "you" }
    : { tone: "plain", verdict: t("challenge-missed"), context, leader: "friend" };
}

/** Only two times that count are raced. */
export function compare(own: FinishedGame, friend: Friend): Comparison {
  const { result } = friend;
  if (statusOf(own) === "lost") {
    const verdict = t(result === "loss" ? "challenge-both-lost" : "lost");
    const context = result === "practice" ? t("challenge-their-practice") : undefined;
    return { tone: "lost", verdict, context };
  }
  const cleared = { tone: "won" as const, verdict: t("challenge-cleared") };
  const standing = standingOf(own);
  if (standing !== "counts") return { ...cleared, context: whyNotText(standing) };
  if (result === "time") return race(own, friend);
  const context = t(result === "loss" ? "challenge-their-loss" : "challenge-their-practice");
  return { ...cleared, context, leader: "you" };
}
