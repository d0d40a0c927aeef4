// Why one move of a finished game was right or wrong, and what there was to see instead.

import {
  around,
  distance,
  isOpen,
  isUnflagged,
  nearest,
  symbolAt,
  withSymbols,
} from "../../engine/symbols";
import { fetchAnalysis } from "../../platform/api/coach";
import type { Analysis, Board, Cell, Step } from "../../platform/api/types";
import { inTurn } from "../../platform/words/sentences";
import { t } from "../../platform/words/words";
import { percentOf } from "../../ui/format";
import { aboutPages, claimPages, type Page, type Proof, pageOf } from "../pages";
import { positionOf } from "../positions";
import { isGuess, type Turn } from "./turns";

/** The simplest proof is preferred to the nearest safe cell if it is at most this much farther. */
const DETOUR = 2;

export interface Finding {
  /** About the position before the move. */
  pages: Page[];
  /** The step that there was to see. */
  sight?: Step;
  /** What a guess passed over: a certainly safe cell, or a better guess. */
  safe?: Cell;
  betterGuess?: Cell;
}

/** The closed cell that the move stands or falls by. */
function subjectOf(turn: Turn): Cell | undefined {
  const { action, ...cell } = turn.move;
  if (action !== "chord") return isOpen(symbolAt(turn.grid, cell)) ? undefined : cell;
  if (turn.isFatal) return turn.wrongFlags[0];
  const opened = around(cell).filter((near) => isUnflagged(symbolAt(turn.grid, near)));
  return turn.verdict === "proven" ? opened[0] : undefined;
}

export async function fetchFinding(turn: Turn, board: Board): Promise<Finding> {
  const position = positionOf(turn.grid, board);
  const near = { x: turn.move.x, y: turn.move.y };
  const analysis = await fetchAnalysis({
    ...position,
    near,
    about: subjectOf(turn),
    best_guess: turn.verdict === "forced-guess" && turn.move.action === "open",
  });
  const { about, hint, safe } = analysis;
  // A flag says that the player took the cell for a mine, so it was not the one passed over.
  const isFree = (cell: Cell) => isUnflagged(symbolAt(turn.grid, cell));
  const closest = nearest(safe.filter(isFree), near) ?? nearest(safe, near);
  let missed: Proof | null | undefined;
  if ((isGuess(turn) || turn.isFatal) && about?.verdict !== "safe" && closest) {
    const isNear =
      hint?.proven &&
      isFree(hint.cell) &&
      distance(hint.cell, near) <= distance(closest, near) + DETOUR;
    missed = isNear ? hint : (await fetchAnalysis({ ...position, about: closest })).about;
  }
  return findingOf(turn, analysis, missed ?? undefined);
}

/** The move's own cell, or for a chord its flags. */
function ownPart(turn: Turn, analysis: Analysis, missed?: Proof): Finding {
  const { move, grid, verdict, wrongFlags: flags } = turn;
  const { about } = analysis;
  const percent = percentOf(turn.risk ?? about?.risk ?? 0);
  const shown: Cell[] = missed ? [missed.cell] : [];
  const onMove = (text: string) => pageOf(text, ["safe", shown], ["move", [move]]);

  if (move.action === "chord" && turn.isFatal) {
    const risk = turn.risk !== null && t("chord-risk", { percent });
    const text = inTurn(t("chord-misled", { count: flags.length }), risk);
    const blame = pageOf(text, ["clue", [move]], ["wrong", flags]);
    if (about?.verdict !== "safe") return { pages: [blame] };
    const { pages, sight } = claimPages(t("flag-was-safe"), about, grid, "safe");
    return { pages: [blame, ...pages], sight };
  }
  if (move.action === "chord" && isGuess(turn)) {
    return { pages: [onMove(inTurn(t("chord-unproven"), t("chord-risk", { percent })))] };
  }
  if (!about || about.verdict === "unknown") {
    return { pages: [onMove(t(verdict === "no-effect" ? "did-nothing" : "too-tangled"))] };
  }
  if (about.verdict === "uncertain") {
    // The review knows, as the analysis does not, that a start which is a 0 frees its neighbours.
    if (verdict === "proven") return { pages: [onMove(t("beside-start"))] };
    const kind = verdict === "mark" ? "marked" : missed ? "avoidable" : "forced";
    const example = aboutPages(about, grid, t("could-have-been"));
    return { pages: [onMove(t(`uncertain-${kind}`, { percent })), ...example] };
  }
  // The step that the move is credited with is shown, even if all that it found has been flagged.
  const credited = about.steps.findLast(
    ({ technique }) => technique === turn.technique && technique !== "single",
  );
  const known = withSymbols(grid, credited?.mines ?? [], ".");
  const isWrongFlag = move.action === "flag" && about.verdict === "safe";
  const claim = isWrongFlag ? t("flag-was-safe") : t(`was-${about.verdict}`);
  const told = claimPages(claim, about, known, about.verdict);
  // The shortest proof may pass by the pattern that the move is credited with.
  const [lead] = told.pages;
  if (lead && turn.pattern && turn.pattern !== told.sight?.pattern) {
    lead.text = inTurn(lead.text, t("sight-pattern-too", { pattern: turn.pattern }));
  }
  return told;
}

function betterGuessPage({ best_guess: guess }: Analysis, { risk }: Turn): Page | undefined {
  if (!guess?.beats_about) return;
  const percent = percentOf(guess.risk);
  const isSafer = percent < percentOf(risk ?? 0);
  const sentences = [t(isSafer ? "better-guess-safer" : "better-guess-follow-up", { percent })];
  const [best, played] = [guess.win_chance, guess.about_win_chance].map((n) => percentOf(n ?? 0));
  if (best && played && best > played) sentences.push(t("better-guess-wins", { best, played }));
  return pageOf(inTurn(...sentences), ["guess", [guess.cell]]);
}

/** `missed` is a safe cell that a guess passed over. */
export function findingOf(turn: Turn, analysis: Analysis, missed?: Proof): Finding {
  const own = ownPart(turn, analysis, missed);
  // What the first proof has shown need not be proven again.
  const shown = analysis.about?.steps.flatMap((step) => step.mines) ?? [];
  const other =
    missed && claimPages(t("was-missed"), missed, withSymbols(turn.grid, shown, "F"), "safe");
  const better = betterGuessPage(analysis, turn);
  const pages = [...own.pages, ...(other?.pages ?? []), ...(better ? [better] : [])];
  return {
    pages: pages.map((page) => ({ ...page, grid: turn.grid })),
    sight: own.sight ?? other?.sight,
    safe: missed?.cell,
    betterGuess: better?.focus?.[0],
  };
}
