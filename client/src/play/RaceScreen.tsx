// Where a race leads: to its table, to the player's game under way, or to a board to start.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { boardNameOf } from "../game/archive/summary";
import { type Game, isStarted } from "../game/game";
import { games, pathOf } from "../game/games";
import { dealInWorker } from "../game/referees/dealing";
import { navigate, route } from "../platform/router";
import { recordChanges } from "../platform/storage/records";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import type { RaceLink } from "../races/link/contents";
import { type Entered, enterRace, gameToStart } from "../races/ownGames";
import { emptyRace } from "../races/race";
import { races } from "../races/races";
import { identityOf } from "../races/run";
import { TableScreen } from "../races/TableScreen";
import { dealRace } from "../races/today";
import { courseIfKnown } from "../races/useRace";
import { useAnswer, useTick } from "../ui/hooks";
import { Obstacle } from "../ui/Obstacle";
import { OwnGame } from "./OwnGame";

export type Opened = { table: Entered } | { underWay: Game } | { toPlay: Game };

export async function openRace({ course, date, runs, replay }: RaceLink): Promise<Opened> {
  // The replay of a first try can be watched from the table later on, too.
  const isInTable = replay && runs.map(identityOf).includes(identityOf(replay));
  const news = { ...emptyRace(course), date, runs: isInTable ? [...runs, replay] : runs };
  const entered = await enterRace(news);
  if (entered.hasFinished) return { table: entered };
  const { underWay } = entered;
  return underWay ? { underWay } : { toPlay: await gameToStart(course) };
}

/** Whether another game on the board has begun, while this one has not. */
async function isOvertaken(waiting: Game): Promise<boolean> {
  const begun = (await games.on(boardNameOf(waiting))).flatMap(({ game }) =>
    game && isStarted(game) && game.origin.kind !== "recording" ? [game.id] : [],
  );
  return begun.length > 0 && !begun.includes(waiting.id);
}

/** Whether the race is gone from the device, as after Replace everything. */
async function isErased(waiting: Game): Promise<boolean> {
  const course = courseIfKnown(waiting);
  return course !== null && (await races.read(course)).openedAt === undefined;
}

const hasBegunHere = () => route.value.path !== route.value.opened.path;

/**
 * A chat opens each link in a new tab. If the race is begun in one of them, the others open it again,
 * because a second start would turn the first try into practice. An invitation whose race was erased
 * opens again too, since the link still has the friends' runs.
 */
export function useOpened(key: string, open: () => Promise<Opened | null>) {
  const [attempt, setAttempt] = useState(0);
  const asked = useAnswer(`${attempt} ${key}`, open);
  const waiting = asked.answer && "toPlay" in asked.answer ? asked.answer.toPlay : null;
  useEffect(() => {
    if (!waiting) return;
    const look = async () => (await isOvertaken(waiting)) && setAttempt(attempt + 1);
    addEventListener("storage", look);
    return () => removeEventListener("storage", look);
  }, [waiting]);
  useEffect(() => {
    if (!waiting || hasBegunHere()) return;
    void isErased(waiting).then((isGone) => isGone && setAttempt(attempt + 1));
  }, [recordChanges.value]);
  return asked;
}

/** A game that is on a level's board is played there, and any other right here. */
function GameUnderWay({ game }: { game: Game }) {
  const hasOwnAddress = useMemo(() => games.queue(`game:${game.id}`).slot.read() !== null, [game]);
  useLayoutEffect(() => {
    if (!hasOwnAddress) navigate(pathOf(game.id), true);
  }, [game]);
  return hasOwnAddress ? <OwnGame game={game} /> : null;
}

export function OpenedRace({ opened }: { opened: Opened }) {
  if ("table" in opened) return <TableScreen entered={opened.table} />;
  if ("underWay" in opened) return <GameUnderWay game={opened.underWay} />;
  return <OwnGame game={opened.toPlay} />;
}

/** `/race`. At midnight it turns to the new day's board, unless the game has begun. */
export function TodaysRace() {
  const today = useTick(currentDate);
  const shownDate = useRef(today);
  if (!hasBegunHere()) shownDate.current = today;
  const date = shownDate.current;
  const { answer: opened, offline } = useOpened(date, async () =>
    openRace({ course: await dealRace(date, dealInWorker), date, runs: [] }),
  );
  if (opened) return <OpenedRace opened={opened} />;
  return offline ? <Obstacle title={t("cannot-open-board")} text={t("unreachable")} /> : null;
}
