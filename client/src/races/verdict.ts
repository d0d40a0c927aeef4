// What a card says of the player's run beside the others.
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { decimalText } from "../ui/format";
import type { Tone } from "../ui/ResultCard";
import { decisiveStage } from "./pace";
import type { Row } from "./race";
import { isTimeToBeat, isWin, type Run } from "./run";

export interface Verdict {
  tone: Tone;
  verdict: string;
  context?: string;
}

/** The smallest gap that two decimals can show. */
const LEAST_GAP_MS = 10;

/** How far `own` is from the best of the other times, and where that gap opened. */
function gapText(own: Run, other: Run): string {
  if (own.ms === other.ms) return t("race-tied");
  const gapMs = Math.max(LEAST_GAP_MS, Math.abs(own.ms - other.ms));
  const seconds = decimalText(gapMs / 1000, gapMs < 60_000 ? 2 : 0);
  const isAhead = own.ms < other.ms;
  const gap = t(isAhead ? "race-ahead" : "race-behind", { seconds });
  const [faster, slower] = isAhead ? [own, other] : [other, own];
  if (!faster.pace || !slower.pace) return gap;
  const stage = decisiveStage({ ...faster, pace: faster.pace }, { ...slower, pace: slower.pace });
  return inTurn(gap, t(`race-gap-${stage}`));
}

export const outcomeOf = ({ left }: Pick<Run, "left">): Verdict =>
  left ? { tone: "lost", verdict: t("lost") } : { tone: "won", verdict: t("won") };

export const placeText = (place: number, rows: Row[]) =>
  t("race-place", { place, count: rows.filter((row) => row.place).length });

/** `own` is one of the `rows`. */
export function verdictOn(own: Row, rows: Row[]): Verdict {
  const { run, place } = own;
  const plain = outcomeOf(run);
  if (!place) return { ...plain, context: t("race-no-place") };
  if (rows.length === 1) return { ...plain, context: t("race-alone") };
  if (!isWin(run)) return plain;
  const rival = rows.find((row) => row !== own && isTimeToBeat(row.run))?.run;
  const context = rival && gapText(run, rival);
  return place === 1 && rival?.ms !== run.ms
    ? { tone: "best", verdict: t("race-fastest"), context }
    : { tone: "won", verdict: placeText(place, rows), context };
}
