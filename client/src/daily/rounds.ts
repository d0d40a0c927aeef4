// The saved rounds, and which of them still has a claim on the screen after its date.
import { type Game, isOver, isUnderWay, queueOf } from "../game/game";
import { games } from "../game/games";
import { SAVED_GAME } from "../game/stored";
import { date } from "../platform/api/shapes";
import { canBeFinished, DAY_MS } from "../platform/dates";
import type { Kind } from "../platform/storage/kinds";
import { store } from "../platform/storage/store";
import { currentDate, type Today } from "../platform/today";

/** The latest date whose result has been on the screen. */
export const RESULT_SEEN: Kind<string> = {
  keys: /^daily-result-seen$/,
  schema: date,
};

const seenSlot = store.slot(RESULT_SEEN, "daily-result-seen");

export function noteResultSeen(date: string): void {
  if (date > (seenSlot.read() ?? "")) seenSlot.write(date);
}

export const roundOn = (date: string) => games.queue(`round:${date}`).slot.current.value;

/** Whether a begun round may yet end, and count for its date. */
export const stillCounts = (round: Game) =>
  isUnderWay(round) && (canBeFinished(round.board.id, currentDate()) || queueOf(round).length > 0);

/** An earlier date's round that ended today out of sight: its last taps had waited for a network. */
export function unseenResult({ date, nextAt }: Today): Game | undefined {
  const seen = seenSlot.current.value ?? "";
  const isUnseen = ({ board, savedAt }: Game) =>
    board.id > seen && board.id < date && savedAt >= nextAt - DAY_MS;
  const rounds = store.all(SAVED_GAME, "round:").map(([slot]) => slot.current.value);
  return rounds.filter((round) => round !== null).find((round) => isOver(round) && isUnseen(round));
}
