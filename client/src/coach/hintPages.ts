// What a hint says: first what is wrong with the flags, then where to look, then the cell and why.

import { certainCell } from "../engine/certainty";
import { flagsAround, includes, isOpen, nearest, sameCell, symbolAt } from "../engine/symbols";
import { fetchAnalysis } from "../platform/api/coach";
import type { Analysis, Cell, Hint } from "../platform/api/types";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { percentOf } from "../ui/format";
import { type Page, pageOf, proofPages, withoutFlagged } from "./pages";
import type { HintRequest } from "./positions";

export interface Advice {
  warnings: Page[];
  /** The warnings, and then the hint. */
  pages: Page[];
  /** The safe cell that the hint leads to. */
  cell?: Cell;
}

/** The request's `about` is a safe cell to keep to, even if flags have made another simpler. */
export async function fetchAdvice(request: HintRequest): Promise<Advice> {
  const analysis = await fetchAnalysis({ ...request, best_guess: true });
  const kept = analysis.about?.verdict === "safe" && analysis.about;
  const hint = kept ? { ...kept, proven: true, risk: 0 } : analysis.hint;
  const wrong = nearest(analysis.wrong_flags, request.near);
  const about = wrong ? (await fetchAnalysis({ ...request, about: wrong })).about : null;
  return adviceOf({ ...analysis, hint, about }, request);
}

/** `about` is a wrong flag, if there is one. */
function adviceOf(analysis: Analysis, request: HintRequest): Advice {
  const { about, hint } = analysis;
  const warnings = flagPages(analysis, request);
  // A proof may free several cells at once, and need not be read again for another of them.
  const freed = about ? [about.cell, ...about.steps.flatMap((step) => step.safe)] : [];
  const isTold = hint && includes(freed, hint.cell);
  const pages = [...warnings, ...(isTold ? [] : hintPages(analysis, request.grid))];
  return { warnings, pages, cell: hint?.proven ? hint.cell : undefined };
}

function flagPages(analysis: Analysis, { grid, mine_count: mines, near }: HintRequest): Page[] {
  const { about, extra_flags: extra, overflagged = [], wrong_flags: wrong } = analysis;
  const pages: Page[] = [];
  if (extra) pages.push(pageOf(t("extra-flags", { flags: mines + extra, mines })));
  const crowded = nearest(overflagged, near);
  if (crowded) {
    const flags = flagsAround(grid, crowded);
    const text = t("overflagged", { number: Number(symbolAt(grid, crowded)), flags: flags.length });
    pages.push({ ...pageOf(text, ["clue", [crowded]]), focus: [crowded, ...flags] });
  }
  if (about) {
    const text = about.steps.length ? t("wrong-flags", { count: wrong.length }) : t("wrong-start");
    pages.push(pageOf(text, ["wrong", [about.cell]]), ...proofPages(about.cell, about.steps, grid));
  }
  return pages;
}

function hintPages({ hint, exact, best_guess: guess }: Analysis, grid: string[]): Page[] {
  if (!hint) return [pageOf(t(exact ? "only-mines-left" : "too-tangled"))];
  if (!hint.proven) {
    const page = guessPage(hint, guess);
    const isFlagged = symbolAt(grid, (guess ?? hint).cell) === "F";
    return [{ ...page, text: inTurn(page.text, isFlagged && t("guess-is-flagged")) }];
  }
  const { cell, steps } = hint;
  if (!steps.length) return [pageOf(t("start-here"), ["safe", [cell]])];
  const cited = withoutFlagged(steps, grid).flatMap((step) => step.clues);
  const clues = cited.filter((clue, at) => cited.findIndex((each) => sameCell(each, clue)) === at);
  // The mine count rests on numbers all over the board, which would only distract.
  const nudge =
    steps.at(-1)?.technique === "count"
      ? pageOf(t("look-at-count"))
      : pageOf(t("look-here", { numbers: clues.length }), ["clue", clues.toReversed()]);
  return [nudge, ...proofPages(cell, steps, grid)];
}

export function guessPage(leastRisky: Hint, guess: Analysis["best_guess"]): Page {
  const least = percentOf(leastRisky.risk);
  if (!guess) return pageOf(t("guess-safest", { percent: least }), ["guess", [leastRisky.cell]]);
  const percent = percentOf(guess.risk);
  const reason = reasonToTell(guess, percent > least);
  const sentences = [t(`guess-${reason}`, { percent, least })];
  if (guess.win_chance !== null) {
    sentences.push(t("guess-win-chance", { percent: percentOf(guess.win_chance) }));
  }
  return pageOf(inTurn(...sentences), ["guess", [guess.cell]]);
}

/** The server's `coin-flip` includes two cells that may both be safe, which no player calls one. */
function reasonToTell({ reason, risk }: NonNullable<Analysis["best_guess"]>, isRiskier: boolean) {
  if (reason === "coin-flip" && risk === 0.5) return reason;
  if (!isRiskier) return "least-risky";
  return reason === "coin-flip" ? "follow-up" : reason;
}

/** With no network the device can still point at a cell, from the visible numbers alone. */
export function offlinePage({ grid, mine_count, near, start }: HintRequest): Page {
  if (start && !isOpen(symbolAt(grid, start))) return pageOf(t("start-here"), ["safe", [start]]);
  const cell = certainCell(grid, mine_count, near ?? undefined);
  if (!cell) return pageOf(t("hint-offline-none"));
  return symbolAt(grid, cell) === "F"
    ? pageOf(t("hint-offline-flag"), ["wrong", [cell]])
    : pageOf(t("hint-offline"), ["safe", [cell]]);
}

/**
 * Where to go on reading when a flag has changed the advice. Flagging the mine that a page shows
 * folds that page away, and so leads to the next.
 */
export function pageAfter(before: Advice, index: number, after: Advice): number {
  if (!index || after.warnings.length > before.warnings.length) return 0;
  // Not by its words, which follow the counter.
  const stepOf = ({ marks }: Page) => JSON.stringify(marks?.slice(-2));
  const steps = after.pages.map(stepOf);
  const places = before.pages.slice(index).map((page) => steps.indexOf(stepOf(page)));
  return places.find((place) => place >= 0) ?? 0;
}
