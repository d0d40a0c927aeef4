// What releases 1 to 1.2 kept in localStorage, and in the `records` of a backup.
import { belongsInHistory } from "../game/archive/archive";
import { entryOf, type HistoryEntry, OUTBOX } from "../game/archive/entry";
import { oldestFirst, type StoredSummary, storedSummaryOf } from "../game/archive/summary";
import { BASELINE, type Totals, totalsOf } from "../game/archive/totals";
import { isOver } from "../game/game";
import { decodeGame, SAVED_GAME } from "../game/stored";
import { SETTINGS, type Settings } from "../platform/settings";
import { checked, type Envelope, pack, type Records, unpack } from "../platform/storage/kinds";
import { isOldRecord, OLD_GAME_KEY } from "./detect";
import { asVersion3, gameFrom } from "./games";
import { type OldSummary, summariesFrom } from "./history";

export const isBaselineKey = (key: string) => BASELINE.keys.test(key);

const inOutbox = (entry: HistoryEntry): Records => ({
  [`outbox:${entry.summary.id}`]: pack(OUTBOX, entry),
});

function gamesFrom(key: string, envelope: Envelope): Records {
  const game = decodeGame(gameFrom(asVersion3(key, envelope), key));
  if (/^(round|classic):/.test(key)) return { [key]: pack(SAVED_GAME, game) };
  if (key.startsWith("finished:")) return belongsInHistory(game) ? inOutbox(entryOf(game)) : {};
  // Each now has an address of its own, also one that had been put aside.
  const { replaced, ...own } = game;
  const games = replaced ? [own, replaced] : [own];
  return Object.fromEntries(games.map((each) => [`game:${each.id}`, pack(SAVED_GAME, each)]));
}

function settingsFrom({ version, data }: Envelope): Envelope {
  const newInVersion2 = version < 2 && { grade: null, language: null };
  // Whoever played before there was any teaching needs none now.
  const settings = { ...(data as Settings), ...newInVersion2, sound: false, taught: true };
  return pack(SETTINGS, checked(SETTINGS.schema, settings) as Settings);
}

type OldTotals = Totals & { counted?: string[]; isOldTotal?: boolean };

/** The running totals of releases 1 and 1.1 also count games that are in the history. */
function baselineFrom(
  key: string,
  { version, data }: Envelope,
  counted: StoredSummary[],
): Envelope {
  const { counted: _, isOldTotal, ...old } = data as OldTotals;
  const stored = unpack(BASELINE, pack(BASELINE, old));
  if (version > 1 && !isOldTotal) return pack(BASELINE, stored);
  const twice = totalsOf(counted.filter(({ level }) => key === `record:${level}`));
  const played = Math.max(0, stored.played - twice.played);
  const won = Math.min(played, Math.max(0, stored.won - twice.won));
  return pack(BASELINE, {
    played,
    won,
    streak: Math.min(won, Math.max(0, stored.streak - twice.played)),
    bestStreak: stored.bestStreak,
    bestMs: stored.bestMs === twice.bestMs ? null : stored.bestMs,
  });
}

function oldSummariesIn(key: string, envelope: Envelope): OldSummary[] {
  if (key === "summaries") return summariesFrom(envelope.data);
  if (!OLD_GAME_KEY.test(key)) return [];
  const old = asVersion3(key, envelope);
  const game = decodeGame(gameFrom(old, key));
  if (!belongsInHistory(game) || !(isOver(game) || key.startsWith("finished:"))) return [];
  const isInOldTotals = old.upgraded?.isInOldTotals ?? false;
  return [{ oldId: old.id, summary: storedSummaryOf(game), isInOldTotals }];
}

/** The games that the old running totals count and that the history will have, each once. */
export function countedTwice(records: Records, filed: OldSummary[]): StoredSummary[] {
  const unfiled = Object.entries(records).flatMap(([key, envelope]) => {
    try {
      return isOldRecord(key, envelope.version) ? oldSummariesIn(key, envelope) : [];
    } catch {
      // The damage is reported when the record itself is converted.
      return [];
    }
  });
  const counted = [...unfiled, ...filed].filter(({ isInOldTotals }) => isInOldTotals);
  const byId = new Map(counted.map(({ summary }) => [summary.id, summary]));
  return [...byId.values()].sort(oldestFirst);
}

/** Today's records for one old record. `counted` comes from `countedTwice`. */
export function recordsFrom(key: string, envelope: Envelope, counted: StoredSummary[]): Records {
  if (key === "settings") return { settings: settingsFrom(envelope) };
  if (isBaselineKey(key)) return { [key]: baselineFrom(key, envelope, counted) };
  if (key !== "summaries") return gamesFrom(key, envelope);
  return Object.assign(
    {},
    ...summariesFrom(envelope.data).map(({ summary }) => inOutbox({ summary })),
  );
}
