import { useRef, useState } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { isStarted } from "../play/game";
import { roundSlot } from "../storage/games";
import type { Today } from "../storage/schemas";
import { Note } from "../ui/Note";
import { words as common } from "../words/common";
import { Round } from "./Round";
import { useToday } from "./useToday";
import "./daily.css";

const BLANK_GRID: string[] = Array(9).fill(".........");

export function DailyScreen() {
  const { today, settled, error, offline } = useToday();
  // If the saved date proves stale, start over: only a tab that was open on it may hold its round.
  const firstDate = useRef<string | undefined>(undefined);
  if (settled) firstDate.current ??= today?.date;
  if (today) return <Rounds key={firstDate.current ?? today.date} today={today} />;
  return (
    <div class="screen daily">
      <div class="heading">
        <h1>{common.name}</h1>
      </div>
      <div class="bar" />
      <div class="stage">
        <BoardView grid={BLANK_GRID} />
      </div>
      <Note>{error?.message ?? (offline && common.unreachable)}</Note>
      <div class="actions" />
    </div>
  );
}

/** Moves on to a new date by itself, unless the player is in the middle of a round. */
function Rounds({ today }: { today: Today }) {
  const [day, setDay] = useState(today);
  const [held, setHeld] = useState(false);
  const isOld = day.date !== today.date;
  const moveOn = () => {
    setDay(today);
    setHeld(false);
  };
  if (isOld && !held) {
    const game = roundSlot(day.date).read();
    if (game && !game.result && isStarted(game)) setHeld(true);
    else moveOn();
  }
  return <Round key={day.date} day={isOld ? day : today} onNewBoard={isOld ? moveOn : undefined} />;
}
