// Two devices can each have played what is one try: a date's round, a carried game, a friend's board.
import { groupBy } from "../../platform/grouping";
import { firstIdOf } from "./entry";
import { isWonOrLost, type StoredSummary } from "./summary";

/** All but the first that was won or lost. If all were given up, all but the first of them. */
function laterTries(tries: StoredSummary[]): StoredSummary[] {
  const first = tries.find(isWonOrLost) ?? tries[0];
  return tries.filter((summary) => summary !== first);
}

const boardOf = ({ width, height, boardKeys, id }: StoredSummary) =>
  `${width} ${height} ${boardKeys.at(-1) ?? id}`;

/** The history as it is shown: the first to end counts, and each later one is practice. */
export function withOneFirstTry<Each extends StoredSummary>(oldestFirst: Each[]): Each[] {
  const carriedIds = new Set(oldestFirst.map(({ copyOf }) => copyOf));
  const rounds = oldestFirst.filter(({ level }) => level === "daily");
  const carried = oldestFirst.filter((summary) => carriedIds.has(firstIdOf(summary)));
  const others = oldestFirst.filter(({ level }) => level === "other").filter(isWonOrLost);
  const triesAtOneThing = [
    ...groupBy(rounds, ({ date }) => date),
    ...groupBy(carried, (summary) => `${firstIdOf(summary)} ${boardOf(summary)}`),
    ...groupBy(others, boardOf),
  ];
  const later = new Set(triesAtOneThing.flatMap(laterTries));
  return oldestFirst.map((summary) => {
    if (!later.has(summary)) return summary;
    const standing = summary.standing === "went-on" ? "went-on" : "seen";
    return { ...summary, level: "other", standing };
  });
}
