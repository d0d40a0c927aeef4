import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Game, isOver } from "../game/game";
import { games } from "../game/games";
import { navigate } from "../platform/router";
import { currentDate, todaySlot } from "../platform/today";
import { t } from "../platform/words/words";
import { Obstacle } from "../ui/Obstacle";
import { useTitle } from "../ui/title";
import { Round } from "./Round";
import { roundOn, stillCounts } from "./rounds";
import { useToday } from "./useToday";

interface DatedRoundProps {
  date: string;
  /** The link asks for practice, also where the player has finished that date's round. */
  wantsPractice: boolean;
  children: ComponentChildren;
}

function ownRound(date: string, wantsPractice: boolean): Game | null {
  const round = games.queue(`round:${date}`).slot.read();
  // Practice would show the mines of a round that still counts.
  if (!round || stillCounts(round)) return round;
  return isOver(round) && !wantsPractice ? round : null;
}

function TitledRound(props: ComponentProps<typeof Round>) {
  useTitle(t("section-daily"));
  return <Round {...props} />;
}

/** `/b/{date}`: today's board, the player's round of that date, or else `children` for practice. */
export function DatedRound({ date, wantsPractice, children }: DatedRoundProps) {
  const { settled, error } = useToday();
  const saved = todaySlot.current.value;
  const today = currentDate();
  // Not looked up on every move, so that a round which ends here stays on the screen.
  const opened = useMemo(() => ownRound(date, wantsPractice), [date, wantsPractice, settled]);
  const now = roundOn(date);
  const hasLapsed = now !== null && !isOver(now) && !stillCounts(now) && date !== today;
  const round = hasLapsed ? null : opened;
  const isToday = settled && saved && date === today && !(round && stillCounts(round));
  useLayoutEffect(() => {
    if (isToday) navigate("/", true);
  }, [isToday]);
  if (isToday) return null;
  if (round && saved) {
    const leave = date === today ? undefined : () => navigate("/");
    return <TitledRound board={round.board} today={saved} onNewBoard={leave} />;
  }
  if (!settled) return null;
  if (saved && date <= today) return children;
  const text = saved ? t("not-out-yet") : (error?.message ?? t("unreachable"));
  return <Obstacle title={t("cannot-open-board")} text={text} />;
}
