// The round that an address under /train means.
import * as v from "valibot";
import { themeNamed } from "../../coach/themes";
import { hash } from "../../game/archive/summary";
import { date as dateSchema } from "../../platform/api/shapes";
import { store } from "../../platform/storage/store";
import { currentDate } from "../../platform/today";
import { t } from "../../platform/words/words";
import { parsePuzzles, puzzlesText } from "./link";
import { mistakePuzzles } from "./mistakes";
import { fetchPuzzles, solveAll } from "./puzzles";
import type { Source } from "./Round";
import { isFinished, PUZZLE_ROUND, type RoundRecord } from "./record";
import { drawRound } from "./stock";
import { fiveSource, linkToFive } from "./todaysFive";

const SEEDED_PUZZLES = 20;
const LINKS_KEPT = 20;
const LINK_KEYS = "training:round:link:";

const slotOf = (drill: string) => store.slot(PUZZLE_ROUND, `training:round:${drill}`);

export const isDrill = (name: string) =>
  ["today", "mixed", "mistakes"].includes(name) || Boolean(themeNamed(name));

/** A drill has one round at a time, and this makes way for its next. */
export function clearFinishedRound(drill: string): void {
  const round = slotOf(drill).read();
  if (round && isFinished(round)) slotOf(drill).write(null);
}

/** Puzzles that are the same for everyone who has the `link`. */
function linkSource(link: string, fetch: Source["fetch"]): Source {
  const slot = store.slot(PUZZLE_ROUND, LINK_KEYS + hash(link));
  const read = () => (slot.read()?.id === link ? slot.read() : null);
  const write = (record: RoundRecord) => {
    const others = store.all(PUZZLE_ROUND, LINK_KEYS).filter(([other]) => other !== slot);
    others.sort(([, a], [, b]) => b.startedAt - a.startedAt);
    for (const [oldest] of others.slice(LINKS_KEPT - 1)) oldest.write(null);
    slot.write(record);
  };
  return { id: link, stored: { read, write }, fetch, linkTo: () => link };
}

const damagedSource = () =>
  linkSource("damaged", () => Promise.reject(new Error(t("round-link-damaged"))));

function datedSource(date: string): Source {
  if (!v.is(dateSchema, date)) return damagedSource();
  if (date === currentDate()) return fiveSource(date);
  return linkSource(linkToFive(date), () => fetchPuzzles({ seed: date }));
}

/** The puzzles that a link names, or null if the address names none. */
function linkedSource(drill: string, query: URLSearchParams): Source | null {
  const [theme, seed, text] = [themeNamed(drill), query.get("seed"), query.get("puzzles")];
  if (text !== null) {
    const positions = parsePuzzles(text);
    if (!positions) return damagedSource();
    const link = `/train/${drill}?puzzles=${puzzlesText(positions)}`;
    return linkSource(link, () => solveAll(positions));
  }
  if (!theme || !seed) return null;
  const link = `/train/${theme}?${new URLSearchParams({ seed })}`;
  return linkSource(link, () => fetchPuzzles({ theme, seed, count: `${SEEDED_PUZZLES}` }));
}

export function sourceOf(drill: string, query: URLSearchParams): Source {
  if (drill === "today") return datedSource(query.get("date") ?? currentDate());
  // Their boards are the player's own games, of any size, and so they have no link.
  if (drill === "mistakes") return { stored: slotOf(drill), fetch: mistakePuzzles };
  return (
    linkedSource(drill, query) ?? {
      stored: slotOf(drill),
      fetch: (begun) => (begun ? solveAll(begun) : drawRound(themeNamed(drill))),
      linkTo: (puzzles) => `/train/${drill}?puzzles=${puzzlesText(puzzles)}`,
    }
  );
}
