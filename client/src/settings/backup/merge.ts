// What a device holds once a backup has been merged into it. Nothing here writes to the browser.
import { type HistoryEntry, OUTBOX } from "../../game/archive/entry";
import { beyondLimits } from "../../game/archive/limits";
import { storedSummaryOf } from "../../game/archive/summary";
import { type Game, hasWholeLog, isOver } from "../../game/game";
import { encodeGame, SAVED_GAME } from "../../game/stored";
import { type Kind, pack, type Records, unpack } from "../../platform/storage/kinds";
import { type Copy, type Joined, joinCopies } from "./copies";
import { type Holdings, kindAmong } from "./holdings";
import { type Claim, placeGames } from "./places";
import { ALL_KINDS } from "./registry";

export interface Merged extends Holdings {
  /** Every game of either side, with the copies that it was made from. */
  joined: Joined[];
}

export function recordsOfKind<Data>(records: Records, kind: Kind<Data>): [string, Data][] {
  return Object.entries(records)
    .filter(([key]) => kind.keys.test(key))
    .map(([key, envelope]) => [key, unpack(kind, envelope)]);
}

/** One side's games. A saved game comes with its key, and with the game that it had put aside. */
function gamesIn({ records, history }: Holdings, isHere: boolean) {
  const copyOf = ({ replaced, ...game }: Game): Copy => ({
    summary: storedSummaryOf(game),
    record: encodeGame(game),
    isUnderWay: !isOver(game),
    isSaved: true,
    isHere,
  });
  const waiting = recordsOfKind(records, OUTBOX).map(([, entry]) => entry);
  const past = [...history, ...waiting].map((entry) => ({
    ...entry,
    isUnderWay: false,
    isSaved: false,
    isHere,
  }));
  const saved = recordsOfKind(records, SAVED_GAME).map(([key, game]) => ({
    key,
    game: copyOf(game),
    replaced: game.replaced && copyOf(game.replaced),
  }));
  const inPlaces = saved.flatMap(({ game, replaced }) => (replaced ? [game, replaced] : [game]));
  return { copies: [...past, ...inPlaces], saved };
}

function historyOf(joined: Joined[]): HistoryEntry[] {
  const past = joined.filter(({ isUnderWay }) => !isUnderWay);
  const kept = new Set(
    past.flatMap(({ record }) => (record && hasWholeLog(record) ? [record.id] : [])),
  );
  const summaries = past.map(({ summary }) => summary);
  for (const id of beyondLimits(summaries, (each) => kept.has(each))) kept.delete(id);
  return past.map(({ summary, record }) => ({
    summary,
    record: kept.has(summary.id) ? record : undefined,
  }));
}

function mergeGames(here: Holdings, file: Holdings): Merged {
  const sides = [gamesIn(here, true), gamesIn(file, false)];
  const joined = joinCopies(sides.flatMap(({ copies }) => copies));
  const fates = new Map(joined.flatMap((way) => way.copies.map((copy) => [copy, way] as const)));
  const claims = sides
    .flatMap(({ saved }) => saved)
    .map(
      ({ key, game, replaced }): Claim => ({
        key,
        copy: game,
        game: fates.get(game) as Joined,
        replaced: replaced && fates.get(replaced),
      }),
    );
  const saved = [...placeGames(claims, joined)].map(([key, game]) => [key, pack(SAVED_GAME, game)]);
  return { records: Object.fromEntries(saved), history: historyOf(joined), joined };
}

const holdsGame = (key: string) => SAVED_GAME.keys.test(key) || OUTBOX.keys.test(key);

function mergeRecords(here: Records, inFile: Records): Records {
  const records = { ...inFile, ...here };
  for (const [key, theirs] of Object.entries(inFile)) {
    const [kind, own] = [kindAmong(ALL_KINDS, key), here[key]];
    if (!kind?.merge || !own) continue;
    records[key] = pack(kind, kind.merge(unpack(kind, own), unpack(kind, theirs)));
  }
  return Object.fromEntries(Object.entries(records).filter(([key]) => !holdsGame(key)));
}

/** A device on which nothing has been played has no settings worth keeping. */
export function takesFilesSettings(here: Holdings, file: Holdings): boolean {
  const hasGames =
    here.history.length > 0 || gamesIn(here, true).copies.some(({ summary }) => summary.clicks > 0);
  return !hasGames && file.records.settings !== undefined;
}

/** Each game that has ended is in its `history`, so its outbox is empty. */
export function merged(
  here: Holdings,
  file: Holdings,
  takesSettings = takesFilesSettings(here, file),
): Merged {
  const games = mergeGames(here, file);
  const { settings: _, ...records } = mergeRecords(here.records, file.records);
  const { settings } = (takesSettings ? file : here).records;
  return { ...games, records: { ...records, ...games.records, ...(settings && { settings }) } };
}
