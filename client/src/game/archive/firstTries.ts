// Two devices can each have played what is one try: a date's round, a carried game, a friend's board.
import { firstIdOf } from "./entry";
import { isWonOrLost, type StoredSummary } from "./summary";

/** By name, the first of each group that was won or lost, or else the first that was given up. */
function firstOfEach(summaries: StoredSummary[], nameOf: (summary: StoredSummary) => string) {
  const firsts = new Map<string, StoredSummary>();
  for (const summary of summaries) {
    const first = firsts.get(nameOf(summary));
    if (!first || (isWonOrLost(summary) && !isWonOrLost(first))) {
      firsts.set(nameOf(summary), summary);
    }
  }
  return new Set(firsts.values());
}

function laterOfEach(summaries: StoredSummary[], nameOf: (summary: StoredSummary) => string) {
  const firsts = firstOfEach(summaries, nameOf);
  return summaries.filter((summary) => !firsts.has(summary));
}

const boardOf = ({ width, height, boardKeys, id }: StoredSummary) =>
  `${width} ${height} ${boardKeys.at(-1) ?? id}`;

/** The history as it is shown: the first to end counts, and each later one is practice. */
export function withOneFirstTry<Each extends StoredSummary>(oldestFirst: Each[]): Each[] {
  const carriedIds = new Set(oldestFirst.map(({ copyOf }) => copyOf));
  const rounds = oldestFirst.filter(({ level }) => level === "daily");
  const carried = oldestFirst.filter((summary) => carriedIds.has(firstIdOf(summary)));
  const others = oldestFirst.filter(({ level }) => level === "other").filter(isWonOrLost);
  const later = new Set([
    ...laterOfEach(rounds, ({ date }) => String(date)),
    ...laterOfEach(carried, (summary) => `${firstIdOf(summary)} ${boardOf(summary)}`),
    ...laterOfEach(others, boardOf),
  ]);
  return oldestFirst.map((summary) => {
    if (!later.has(summary)) return summary;
    const standing = summary.standing === "went-on" ? "went-on" : "seen";
    return { ...summary, level: "other", standing };
  });
}
