import { useRef, useState } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { closedGrid } from "../engine/symbols";
import { isOver, isStarted, isUnderWay } from "../game/game";
import { addDays, canBeFinished, DAY_MS } from "../platform/dates";
import { Link } from "../platform/router";
import type { Today } from "../platform/today";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { BoardLayout } from "../ui/BoardLayout";
import { Note } from "../ui/Note";
import { Round } from "./Round";
import { roundOn, stillCounts, unseenResult } from "./rounds";
import { useToday } from "./useToday";

const BLANK_GRID = closedGrid({ width: 9, height: 9 });

const isBegun = (date: string) => {
  const round = roundOn(date);
  return round !== null && isStarted(round);
};

/** A board never changes under the player's finger, and a result stays for a day at least. */
function isHeld({ date }: Today): boolean {
  const round = roundOn(date);
  if (!round || !isOver(round)) return round !== null && stillCounts(round);
  return canBeFinished(date, currentDate()) || Date.now() - round.savedAt < DAY_MS;
}

const lineTo = (date: string, text: string) => (
  <Link href={`/b/${date}`} class="link line">
    {text}
  </Link>
);

export function DailyScreen() {
  const { today, settled, error, offline, slow } = useToday();
  // A saved date that proves stale was never really on the screen, so it is not held.
  const shown = useRef<Today | null>(null);
  const [, setLeft] = useState<Today | null>(null);
  const unseen = today && unseenResult(today)?.board;
  if (unseen && !isBegun(today.date)) shown.current = { ...today, date: unseen.id, board: unseen };
  const last = shown.current;
  const held = last && last.date !== today?.date && isHeld(last) ? last : null;
  if (settled && !held) shown.current = today;
  const leave = () => {
    shown.current = null;
    setLeft(held);
  };

  const yesterday = addDays(currentDate(), -1);
  const earlier = isUnderWay(roundOn(yesterday))
    ? lineTo(yesterday, t("daily-finish-yesterday"))
    : unseen && lineTo(unseen.id, t("daily-see-result"));
  const day = held ?? today;
  if (day) {
    return (
      <Round key={day.date} board={day.board} today={day} onNewBoard={held ? leave : undefined}>
        {earlier}
      </Round>
    );
  }
  // A first visit that is answered promptly needs no word about waiting.
  const waiting = (slow || earlier) && t("daily-fetching");
  const reason = offline ? t("daily-needs-network") : waiting;
  return (
    <BoardLayout
      bar={<h1 class="visually-hidden">{t("section-daily")}</h1>}
      board={<BoardView grid={BLANK_GRID} />}
      note={
        <Note>
          {error?.message ?? reason}
          {earlier}
        </Note>
      }
      actions={
        offline && (
          <Link href="/classic" class="button">
            {t("daily-play-classic")}
          </Link>
        )
      }
    />
  );
}
