// A merge finds copies of one game: the same, further on, or played on differently. This file
// joins them, so that each way in which the game was played is left once.
import {
  clickText,
  firstIdOf,
  type HistoryEntry,
  idFromClicks,
  isSameEnding,
  withId,
} from "../../game/archive/entry";
import { isWonOrLost, sharesKey } from "../../game/archive/summary";
import { clicksOf, type Game, hasNote, queueOf, withNote } from "../../game/game";
import { type Entry, isHelperPress } from "../../game/log";
import { standingOf } from "../../game/standing";
import { decodeGame, encodeGame } from "../../game/stored";
import { groupBy } from "../../platform/grouping";

export interface Copy extends HistoryEntry {
  /** It can be played on. Its summary is then as if it were given up now. */
  isUnderWay: boolean;
  isHere: boolean;
  /** It comes from a saved game, and not from the history or the outbox. */
  isSaved: boolean;
}

/** One way in which a game was played, and the copies that lay along it. */
export interface Joined extends HistoryEntry {
  isUnderWay: boolean;
  copies: Copy[];
}

/** What any copy has had, the joined game has had. */
const SHARED_NOTES = ["hint", "odds", "analysis", "seen"] as const;

const hasEnded = ({ summary }: HistoryEntry) => isWonOrLost(summary);

/** Sorts the copy that should stand for the others first. */
function furthestFirst(a: Copy, b: Copy): number {
  const byProgress =
    Number(hasEnded(b)) - Number(hasEnded(a)) || b.summary.clicks - a.summary.clicks;
  const hereFirst = Number(b.isHere) - Number(a.isHere);
  if (byProgress) return byProgress;
  if (hasEnded(a)) {
    return Number(a.isSaved) - Number(b.isSaved) || a.summary.at - b.summary.at || hereFirst;
  }
  // Carrying a game to another device and giving it up on the first must not end it on the second.
  if (a.isUnderWay !== b.isUnderWay)
    return hereFirst || Number(a.isUnderWay) - Number(b.isUnderWay);
  return b.summary.ms - a.summary.ms || hereFirst;
}

const startsWith = (clicks: string[], start: string[]) =>
  start.every((click, at) => clicks[at] === click);

/** For each helper that has answered, the click that it made, after lifting a flag if it had to. */
function helpersClicksOf({ log, answered }: Game): Entry[][] {
  return log.slice(0, answered).flatMap((entry, at) => {
    const count = log[at + 1]?.action === "clear" ? 2 : 1;
    return isHelperPress(entry) ? [log.slice(at + 1, at + 1 + count)] : [];
  });
}

/** A helper that `other` is still waiting for has made no click there, so its click is left out. */
function clicksToCompare(game: Game, other: Game): string[] {
  const isWaiting = queueOf(other).some(isHelperPress);
  const unknown = isWaiting
    ? helpersClicksOf(game).slice(helpersClicksOf(other).length).flat()
    : [];
  return clicksOf(game)
    .filter((click) => !unknown.includes(click))
    .map(clickText);
}

/** Whether `earlier` is the game `further` at the same point, or at one before it. */
function leadsTo(earlier: Copy, further: Copy): boolean {
  const [one, other] = [earlier.summary, further.summary];
  const areBoardsKnown = one.boardKeys.length > 0 && other.boardKeys.length > 0;
  if (areBoardsKnown && !sharesKey(one.boardKeys, other.boardKeys)) return false;
  if (!earlier.record || !further.record) {
    if (hasEnded(earlier)) return isSameEnding(one, other);
    return one.clicks <= other.clicks || (hasEnded(further) && !earlier.record);
  }
  if (earlier.record.log === further.record.log) return true;
  const [game, furtherGame] = [decodeGame(earlier.record), decodeGame(further.record)];
  const clicks = clicksToCompare(game, furtherGame);
  const furtherClicks = clicksToCompare(furtherGame, game);
  // Taps that were still waiting for the server may have gone on past the game's end.
  const overshoots = hasEnded(further) && startsWith(clicks, furtherClicks);
  return startsWith(furtherClicks, clicks) || overshoots;
}

function withNotesOf(entry: HistoryEntry, copies: Copy[]): HistoryEntry {
  const { summary, record } = entry;
  if (!record) {
    const unranked = copies.find((copy) => copy.summary.standing !== "counts");
    if (summary.standing !== "counts" || !unranked) return entry;
    return { summary: { ...summary, standing: unranked.summary.standing } };
  }
  const others = copies.flatMap((copy) =>
    copy.record && copy.record.log !== record.log ? [decodeGame(copy.record)] : [],
  );
  if (!others.length) return entry;
  const own = decodeGame(record);
  const missing = SHARED_NOTES.filter(
    (note) => !hasNote(own, note) && others.some((other) => hasNote(other, note)),
  );
  if (!missing.length) return entry;
  const game = missing.reduce((noted, note) => withNote(noted, note), own);
  return { summary: { ...summary, standing: standingOf(game) }, record: encodeGame(game) };
}

/** The furthest copy, with whatever the others know of it and it lacks. */
function completed(furthest: Copy, copies: Copy[]): HistoryEntry {
  const alike = copies.filter(({ summary }) => isSameEnding(summary, furthest.summary));
  const record = furthest.record ?? alike.find((copy) => copy.record)?.record;
  const studies = [furthest, ...alike].flatMap(({ summary }) => summary.study ?? []);
  const study = studies.find(({ costs }) => costs) ?? studies[0] ?? null;
  const { summary } = furthest;
  const studied = study === summary.study ? summary : { ...summary, study };
  return withNotesOf({ summary: studied, record }, copies);
}

/** This device's copies keep their ids, since an open tab or a bookmark may rest on them. */
function named(ways: Joined[]): Joined[] {
  const ownIdOf = ({ copies }: Joined) => copies.find(({ isHere }) => isHere)?.summary.id;
  const taken = new Set<string>();
  return [...ways.filter(ownIdOf), ...ways.filter((way) => !ownIdOf(way))].map((way) => {
    const wanted = ownIdOf(way) ?? way.summary.id;
    const id = taken.has(wanted) ? idFromClicks(way) : wanted;
    taken.add(id);
    const hasIt = way.summary.id === id && (way.record?.id ?? id) === id;
    return hasIt ? way : { ...way, ...withId(way, id) };
  });
}

function joinOneGame(copies: Copy[]): Joined[] {
  const ways = new Map<Copy, Copy[]>();
  for (const copy of copies.sort(furthestFirst)) {
    const further = [...ways.keys()].find((each) => leadsTo(copy, each));
    if (further) ways.get(further)?.push(copy);
    else ways.set(copy, [copy]);
  }
  return named(
    [...ways].map(([furthest, along]) => {
      // A copy from before the ways parted lies along each of them.
      const before = copies.filter((copy) => along.includes(copy) || leadsTo(copy, furthest));
      return { ...completed(furthest, before), isUnderWay: furthest.isUnderWay, copies: along };
    }),
  );
}

/** What needs no change is returned as the very objects that this device's copy has. */
export function joinCopies(copies: Copy[]): Joined[] {
  return groupBy(copies, ({ summary }) => firstIdOf(summary)).flatMap(joinOneGame);
}
