// Which games are shown. It is in the address, so that Back from a replay and a reload keep it.
import { contestOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { navigate, route } from "../platform/router";

export const GRADES = ["", "easy", "medium", "hard"] as const;
export const GUESSING = ["off", "on"] as const;
export const LISTS = ["all", "won", "lost", "best"] as const;

/** An empty level or grade is any. */
export interface Filter {
  level: string;
  grade: (typeof GRADES)[number];
  /** Null for a level that was played in only one way, and where times are not compared. */
  guessing: (typeof GUESSING)[number] | null;
  list: (typeof LISTS)[number];
  page: number;
}

/** Links are boards of every size, so their times say nothing about each other. */
export const isContest = (level: string) => level !== "" && level !== "link";

const guessingOf = ({ noGuess }: Summary) => (noGuess ? "off" : "on");

const asked = () => new URLSearchParams(route.value.hash.slice(1));

/** `levels` are those that can be chosen. */
export function currentFilter(results: Summary[], levels: string[]): Filter {
  const among = <Choice>(choices: readonly Choice[], name: string) =>
    choices.find((choice) => choice === asked().get(name));
  const level = among(levels, "level") ?? "";
  const played = isContest(level) ? results.filter((result) => contestOf(result) === level) : [];
  const kinds = played.map(guessingOf);
  return {
    level,
    grade: among(GRADES, "grade") ?? "",
    guessing:
      new Set(kinds).size > 1 ? (among(GUESSING, "guessing") ?? kinds.at(-1) ?? null) : null,
    list: among(isContest(level) ? LISTS : LISTS.slice(0, -1), "list") ?? "all",
    page: Math.max(1, Number.parseInt(asked().get("page") ?? "", 10) || 1),
  };
}

/** Any other change goes back to the first page. */
export function changeFilter(change: Partial<Record<keyof Filter, string | number>>): void {
  const wishes = { ...Object.fromEntries(asked()), page: "", ...change };
  const given = Object.entries(wishes).filter(([, value]) => value);
  const text = String(new URLSearchParams(given as string[][]));
  navigate(`/history${text && `#${text}`}`, true);
}

export const passes = ({ level, grade, guessing }: Filter, result: Summary) =>
  (!level || contestOf(result) === level) &&
  (!grade || result.grade === grade) &&
  (!guessing || guessingOf(result) === guessing);
