// `/b/…` finds or makes the game that a link means.
import { useMemo } from "preact/hooks";
import { DatedRound } from "../daily/DatedRound";
import { type Game, isOver, isUnderWay, newGame, type Origin } from "../game/game";
import { games } from "../game/games";
import { fetchBoard } from "../platform/api/boards";
import { isRefusal } from "../platform/api/call";
import { route } from "../platform/router";
import { t } from "../platform/words/words";
import { courseOf } from "../races/course";
import { readLink } from "../races/link/link";
import { unnamedRun } from "../races/run";
import { Obstacle } from "../ui/Obstacle";
import { type Opened, OpenedRace, openRace, useOpened } from "./RaceScreen";

/** `name` is a date, or the server's id of a board. Without it, a race follows the `#`. */
export function LinkScreen({ name }: { name: string }) {
  const fragment = route.value.opened.hash.slice(1);
  if (!name) return <LinkedRace text={fragment} />;
  const beat = /^beat=(\d{1,9})(?!\d)/.exec(fragment)?.[1];
  const challenge = beat ? ({ kind: "challenge", rival: { ms: Number(beat) } } as const) : null;
  if (/^\d{4}-\d\d-\d\d$/.test(name)) {
    return (
      <DatedRound date={name} wantsPractice={challenge !== null}>
        <ServersBoard id={name} origin={challenge ?? { kind: "past-daily" }} />
      </DatedRound>
    );
  }
  if (!/^[\w-]+$/.test(name)) return refusal(t("unknown-board"));
  return <ServersBoard id={name} origin={challenge ?? { kind: "imported" }} />;
}

const refusal = (text: string) => <Obstacle title={t("cannot-open-board")} text={text} />;

function LinkedRace({ text }: { text: string }) {
  const link = useMemo(() => readLink(text), [text]);
  const open = async () => (typeof link === "string" ? null : openRace(link));
  const { answer: opened } = useOpened(text, open);
  if (typeof link === "string") return refusal(t(`link-${link}`));
  return opened && <OpenedRace opened={opened} />;
}

/** A game that was begun before needs no network to be shown. */
async function gameOnBoard(id: string, origin: Origin): Promise<Game> {
  const known = await games.firstFrom(origin, { id });
  return known ?? games.find(newGame(await fetchBoard(id), origin));
}

/** A time to beat joins the board's race, whose layout the device knows once it has finished it. */
async function openBoard(id: string, origin: Origin): Promise<Opened> {
  const rival = origin.kind === "challenge" && origin.rival;
  if (!rival) return { toPlay: await gameOnBoard(id, origin) };
  const own = (await games.on({ id })).flatMap(({ game }) => (game ? [game] : []));
  const finished = own.find(isOver);
  if (finished) {
    const course = courseOf(finished);
    return openRace({ course, runs: [unnamedRun(course, rival)] });
  }
  const underWay = own.find(isUnderWay);
  return underWay ? { underWay } : { toPlay: await gameOnBoard(id, origin) };
}

function ServersBoard({ id, origin }: { id: string; origin: Origin }) {
  const key = JSON.stringify([id, origin]);
  const { answer: opened, error, offline } = useOpened(key, () => openBoard(id, origin));
  if (opened) return <OpenedRace opened={opened} />;
  if (error) return refusal(isRefusal(error, "unknown-board") ? t("unknown-board") : error.message);
  return offline ? refusal(t("unreachable")) : null;
}
