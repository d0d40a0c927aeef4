import type { Step } from "../platform/api/types";

/** From easy to hard, by the API's names. */
export const THEMES = [
  "single",
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
  "disguised",
  "frontier",
  "count",
] as const;

export type Theme = (typeof THEMES)[number];

export const themeNamed = (name?: string | null) => THEMES.find((theme) => theme === name);

/** The theme whose puzzles drill this step. A pair with no name is nearest to a disguised one. */
export function themeOf({ technique, pattern, reason }: Step): Theme {
  return themeNamed(technique) ?? (reason?.disguised ? null : themeNamed(pattern)) ?? "disguised";
}
