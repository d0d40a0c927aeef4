import { openedOf, safeCountOf } from "../game/game";
import type { Session } from "../game/session";
import { t } from "../platform/words/words";
import { exactClockText } from "../ui/format";
import { useTick } from "../ui/hooks";
import type { Friend } from "./friend";
import { openedAt } from "./pace";
import "./challenge.css";

/** How much each had opened by this time on the clock. It shows no place on the board. */
export function PaceLine({ session, friend }: { session: Session; friend: Friend }) {
  const game = session.game.value;
  const theirs = useTick(() => openedAt(friend.pace, session.stopwatch.ms));
  const time = friend.result === "time" && exactClockText(friend.ms);
  // The first click can open most of a small board, so the lines begin after it.
  const [least, most] = [friend.pace[0]?.opened, safeCountOf(game.board)];
  if (least === undefined) return time ? <p>{t("time-to-beat", { time })}</p> : null;
  const lengthFor = (opened: number) => ({
    scale: `${opened > least ? (opened - least) / (most - least) : 0} 1`,
  });
  return (
    <>
      <div
        class="pace"
        role="progressbar"
        aria-live="off"
        aria-label={t("challenge-pace")}
        aria-valuenow={theirs}
        aria-valuemax={most}
      >
        <i class="friend" style={lengthFor(theirs)} />
        <i class="you" style={lengthFor(openedOf(game))} />
      </div>
      <p class="pace-key">
        <span class="friend">
          {t("challenge-friend")} <b>{time}</b>
        </span>{" "}
        <span class="you">{t("challenge-you")}</span>
      </p>
    </>
  );
}
