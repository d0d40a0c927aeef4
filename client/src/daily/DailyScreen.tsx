import { useRef, useState } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { closedGrid } from "../engine/symbols";
import { isOver, isStarted, isUnderWay } from "../game/game";
import { games } from "../game/games";
import { addDays, canBeFinished } from "../platform/dates";
import { Link } from "../platform/router";
import type { Today } from "../platform/today";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Note } from "../ui/Note";
import { Round } from "./Round";
import { useToday } from "./useToday";

const BLANK_GRID = closedGrid({ width: 9, height: 9 });

const roundOn = (date: string) => games.queue(`round:${date}`).slot.current.value;

/** A board never changes under the player's finger: a round that is begun stays until they leave. */
function isHeld({ date }: Today): boolean {
  const round = roundOn(date);
  return Boolean(
    round && isStarted(round) && (isOver(round) || canBeFinished(date, currentDate())),
  );
}

export function DailyScreen() {
  const { today, settled, error, offline } = useToday();
  // A saved date that proves stale was never really on the screen, so it is not held.
  const shown = useRef<Today | null>(null);
  const [, setLeft] = useState<Today | null>(null);
  const last = shown.current;
  const held = last && last.date !== today?.date && isHeld(last) ? last : null;
  if (settled && !held) shown.current = today;
  const leave = () => {
    shown.current = null;
    setLeft(held);
  };

  const yesterday = addDays(currentDate(), -1);
  const unfinished = !held && isUnderWay(roundOn(yesterday)) && (
    <Link href={`/b/${yesterday}`} class="link line">
      {t("daily-finish-yesterday")}
    </Link>
  );
  const day = held ?? today;
  if (day) {
    return (
      <Round key={day.date} board={day.board} today={day} onNewBoard={held ? leave : undefined}>
        {unfinished}
      </Round>
    );
  }
  return (
    <div class="screen fitted">
      <h1 class="visually-hidden">{t("section-daily")}</h1>
      <div class="stage">
        <BoardView grid={BLANK_GRID} />
      </div>
      <Note>
        {error?.message ?? (offline && t("daily-needs-network"))}
        {settled && unfinished}
      </Note>
      <div class="actions">
        {offline && (
          <Link href="/classic" class="button">
            {t("daily-play-classic")}
          </Link>
        )}
      </div>
    </div>
  );
}
