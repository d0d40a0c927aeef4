import { at } from "../engine/field";
import { openedOf, safeCountOf } from "../game/game";
import type { Session } from "../game/session";
import { t } from "../platform/words/words";
import { exactClockText } from "../ui/format";
import { useTick } from "../ui/hooks";
import { openedAt, type Pace } from "./pace";
import { type Race, rivalsIn } from "./race";
import { isTimeToBeat, type Run } from "./run";
import { nameOf } from "./texts";
import { timeToBeat } from "./useRace";
import "./pace.css";

/** How much each had opened by this time on the clock. It shows no place on the board. */
function Lines({ session, rival, pace }: { session: Session; rival: Run; pace: Pace }) {
  const game = session.game.value;
  const theirs = useTick(() => openedAt({ ms: rival.ms, pace }, session.stopwatch.ms));
  // The first click can open most of a small board, so the lines begin after it.
  const [least, most] = [at(pace, 0), safeCountOf(game.board)];
  const lengthFor = (opened: number) => ({
    scale: `${opened > least ? (opened - least) / (most - least) : 0} 1`,
  });
  return (
    <div class="pace-row">
      <span class="pace-rival">
        <bdi translate={!rival.name}>{nameOf(rival)}</bdi>{" "}
        {isTimeToBeat(rival) && <b>{exactClockText(rival.ms)}</b>}
      </span>
      <div
        class="pace"
        role="progressbar"
        aria-live="off"
        aria-label={t("race-pace")}
        aria-valuenow={theirs}
        aria-valuemax={most}
      >
        <i class="pace-rival" style={lengthFor(theirs)} />
        <i class="pace-own" style={lengthFor(openedOf(game))} />
      </div>
      <span class="pace-own">{t("race-you")}</span>
    </div>
  );
}

/** The player races the best of the friends whose pace has come in a link. */
export function PaceLine({ session, race }: { session: Session; race: Race | null }) {
  const rival = race && rivalsIn(race).find(({ pace }) => pace);
  if (rival?.pace) return <Lines session={session} rival={rival} pace={rival.pace} />;
  const ms = timeToBeat(session.game.value, race);
  return ms !== undefined ? <p>{t("race-time-to-beat", { time: exactClockText(ms) })}</p> : null;
}
