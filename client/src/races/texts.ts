// A race in words: on the screen, and as a ranking for a chat.
import { safeCountOf } from "../game/game";
import { t } from "../platform/words/words";
import { dateText, exactClockText, percentOf, percentText } from "../ui/format";
import { boardOf, type Course } from "./course";
import { nameForChat } from "./names";
import type { Race, Row } from "./race";
import { isWin, type Run } from "./run";

export const nameOf = ({ name }: Run) => name || t("race-no-name");

export const dayText = (date: string) => dateText(date, { day: "numeric", month: "short" });

export function sizeText(course: Course): string {
  const { width, height } = boardOf(course);
  return `${width}×${height}`;
}

/** How far a lost game came. Every card gives this one figure for it. */
export const clearedText = (opened: number, safeCount: number) =>
  percentText(percentOf(opened / safeCount) / 100);

/** The time of a win, or how much of the board a loss had opened. */
export function scoreText(run: Pick<Run, "ms" | "left">, course: Course): string {
  const safeCount = safeCountOf(boardOf(course));
  return run.left ? clearedText(safeCount - run.left, safeCount) : exactClockText(run.ms);
}

/** It reads well in a chat that shows no preview of the link. */
export function rankingText({ course, date }: Race, rows: Row[], link: string): string {
  const heading = [t("race-ranking"), date && dayText(date), sizeText(course)].filter(Boolean);
  const lineOf = ({ run, place }: Row) => {
    const score = `${isWin(run) ? "" : "💥 "}${scoreText(run, course)}`;
    const line = `${nameForChat(nameOf(run))} ${score}`;
    return place ? `${place}. ${line}` : `– ${line} (${t("race-practice")})`;
  };
  return [heading.join(" · "), ...rows.map(lineOf), link].join("\n");
}
