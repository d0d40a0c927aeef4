// What the screen shows. It is in the address, so that Back from a game and a reload keep it.
import { contestOf } from "../game/archive/bests";
import type { Summary } from "../game/archive/summary";
import { navigate, route } from "../platform/router";

export const BOARDS = ["all", "no-guess", "easy", "medium", "hard", "random"] as const;
export const MEASURES = ["time", "speed", "efficiency"] as const;
export const LISTS = ["all", "won", "lost", "best"] as const;

export interface Filter {
  /** As `contestOf` names it. */
  level: string;
  boards: (typeof BOARDS)[number];
  noFlags: boolean;
  measure: (typeof MEASURES)[number];
  list: (typeof LISTS)[number];
  page: number;
}

const asked = () => new URLSearchParams(route.value.hash.slice(1));

/** Null if there are no `levels` to choose from. It starts at the one that was played last. */
export function currentFilter(history: Summary[], levels: string[]): Filter | null {
  const wishes = asked();
  const among = <Choice>(choices: readonly Choice[], name: keyof Filter) =>
    choices.find((choice) => choice === wishes.get(name));
  const last = history.findLast(({ level }) => level !== "other");
  const level = among(levels, "level") ?? (last ? contestOf(last) : levels[0]);
  if (!level) return null;
  return {
    level,
    boards: among(BOARDS, "boards") ?? "all",
    noFlags: wishes.has("noFlags"),
    measure: among(MEASURES, "measure") ?? "time",
    list: among(LISTS, "list") ?? "all",
    page: Math.max(1, Number.parseInt(wishes.get("page") ?? "", 10) || 1),
  };
}

function show(wishes: object): void {
  const given = Object.entries(wishes).filter(([, value]) => value);
  navigate(`/history#${new URLSearchParams(given)}`, true);
}

/** Filters that suit one level may leave nothing of another, so they are dropped. */
export const showLevel = (level: string) => show({ level });

/** Any other change goes back to the first page. */
export const changeFilter = ({ level }: Filter, change: Partial<Filter>) =>
  show({ ...Object.fromEntries(asked()), level, page: 0, ...change });

export function isOn(boards: Filter["boards"], { noGuess, grade }: Summary): boolean {
  return boards === "all" || boards === grade || boards === (noGuess ? "no-guess" : "random");
}

/** Of an old game that may be unknown. */
export const isWithoutFlags = ({ usedFlags }: Summary) => usedFlags === false;

export const passes = ({ boards, noFlags }: Filter, summary: Summary) =>
  isOn(boards, summary) && (!noFlags || isWithoutFlags(summary));

export const isNarrowed = ({ boards, noFlags }: Filter) => boards !== "all" || noFlags;
