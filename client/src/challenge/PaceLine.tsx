import { useMemo } from "preact/hooks";
import { type Game, openedOf, type Rival, safeCountOf, statusOf } from "../game/game";
import type { Session } from "../game/session";
import { t } from "../platform/words/words";
import { exactClockText } from "../ui/format";
import { useTick } from "../ui/hooks";
import { openedAt, paceOf, rivalGameOf, rivalOf } from "./pace";
import "./challenge.css";

/** A game is a new object after each move, and its rival stays the same. */
export const useRivalGame = (game: Game) => useMemo(() => rivalGameOf(game), [rivalOf(game)?.log]);

/** How much each had opened by this time on the clock. It shows no place on the board. */
export function PaceLine({ session }: { session: Session }) {
  const game = session.game.value;
  const theirs = useRivalGame(game);
  const pace = useMemo(() => theirs && paceOf(theirs), [theirs]);
  const opened = useTick(() => openedAt(pace ?? [], session.stopwatch.ms));
  if (!pace || !openedOf(game)) return null;
  const all = safeCountOf(game.board);
  const label = t("challenge-pace");
  return (
    <div
      class="pace"
      role="progressbar"
      aria-label={label}
      aria-valuenow={opened}
      aria-valuemax={all}
    >
      <i class="friend" style={{ scale: `${opened / all} 1` }} />
      <i class="you" style={{ scale: `${openedOf(game) / all} 1` }} />
    </div>
  );
}

/** Under the board in play: the time to beat, and which line is whose. */
export function RivalNote({ game, rival }: { game: Game; rival: Rival }) {
  const theirs = useRivalGame(game);
  const hasTime = !rival.isPractice && (!theirs || statusOf(theirs) === "won");
  const time = exactClockText(rival.ms);
  if (!theirs) return hasTime ? <p>{t("time-to-beat", { time })}</p> : null;
  return (
    <p class="pace-key">
      <span class="friend">
        {t("challenge-friend")} {hasTime && <b>{time}</b>}
      </span>{" "}
      <span class="you">{t("challenge-you")}</span>
    </p>
  );
}
