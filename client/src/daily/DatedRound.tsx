import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Game, isOver } from "../game/game";
import { games } from "../game/games";
import { navigate, route } from "../platform/router";
import { currentDate, todaySlot } from "../platform/today";
import { t } from "../platform/words/words";
import { Obstacle } from "../ui/Obstacle";
import { Round } from "./Round";
import { stillCounts } from "./rounds";
import { useToday } from "./useToday";

/** The player's own round of this date, unless it is practice that they have come for. */
function ownRound(date: string): Game | null {
  const round = games.queue(`round:${date}`).slot.read();
  // Practice would show the mines of a round that still counts.
  if (!round || stillCounts(round)) return round;
  const isPractised =
    games.queue(`link:${date}`).slot.read() || route.peek().hash.startsWith("#beat=");
  return isOver(round) && !isPractised ? round : null;
}

/** `/b/{date}`: today's board, the player's round of that date, or else `children` for practice. */
export function DatedRound({ date, children }: { date: string; children: ComponentChildren }) {
  const { settled, error } = useToday();
  const saved = todaySlot.current.value;
  const today = currentDate();
  // Not looked up on every move, so that a round which ends here stays on the screen.
  const round = useMemo(() => ownRound(date), [date, settled]);
  const isToday = settled && saved && date === today && !(round && stillCounts(round));
  useLayoutEffect(() => {
    if (isToday) navigate("/", true);
  }, [isToday]);
  if (isToday) return null;
  if (round && saved) {
    const leave = date === today ? undefined : () => navigate("/");
    return <Round board={round.board} today={saved} onNewBoard={leave} />;
  }
  if (!settled) return null;
  if (saved && date <= today) return children;
  const text = saved ? t("not-out-yet") : (error?.message ?? t("unreachable"));
  return <Obstacle title={t("cannot-open-board")} text={text} />;
}
