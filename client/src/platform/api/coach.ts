import * as v from "valibot";
import { language } from "../words/words";
import { boardPath, call } from "./call";
import { cells } from "./shapes";
import type { Analysis, AnalysisRequest, Move, Review } from "./types";

const analysis = v.object({ exact: v.boolean(), safe: cells, mines: cells });
const review = v.object({ moves: v.array(v.object({ verdict: v.string(), opened: cells })) });

export const fetchAnalysis = (request: AnalysisRequest) =>
  call<Analysis>(`analysis?lang=${language()}`, analysis, request);

export function fetchReview(boardId: string, played: Move[]): Promise<Review> {
  const moves = played.map(({ action, x, y }) => ({ action, x, y }));
  return call(`${boardPath(boardId)}/review?lang=${language()}`, review, { moves });
}
