import * as v from "valibot";
import { language } from "../words/words";
import { call } from "./call";
import { cells } from "./shapes";
import type { Analysis, AnalysisRequest, Board, Move, Review } from "./types";

const analysis = v.object({ exact: v.boolean(), safe: cells, mines: cells });
const review = v.object({ moves: v.array(v.object({ verdict: v.string(), opened: cells })) });

export const fetchAnalysis = (request: AnalysisRequest) =>
  call<Analysis>(`analysis?lang=${language()}`, analysis, request);

/** By its layout and rules, so that it needs no particular server. */
export function fetchReview(
  { kind, start }: Board,
  layout: string[],
  played: Move[],
  { par = false } = {},
) {
  const moves = played.map(({ action, x, y }) => ({ action, x, y }));
  return call<Review>(`review?lang=${language()}`, review, { layout, kind, start, moves, par });
}
