import { useEffect, useMemo } from "preact/hooks";
import { type Game, isOver, rivalOf } from "../game/game";
import { standingOf } from "../game/standing";
import { recordChanges } from "../platform/storage/records";
import { type Course, courseOf } from "./course";
import { enterRace } from "./ownGames";
import { emptyRace, joinRaces, type Race, raceInOrigin, raceOf, rivalsIn } from "./race";
import { races } from "./races";
import { isTimeToBeat } from "./run";
import { keyOf } from "./stored";

/** The race on a course, as any tab changes it. Undefined until it has been read. */
export function useRace(course: Course | null): Race | undefined {
  useEffect(() => {
    if (course) void races.read(course);
  }, [course && keyOf(course), recordChanges.value]);
  return course ? races.on(course) : undefined;
}

export const courseIfKnown = ({ board, layout }: Game) => layout && courseOf({ board, layout });

/** A classic game is in a race only once a friend has answered. */
function isPartOf(game: Game, race: Race): boolean {
  const { kind } = game.origin;
  if (kind === "recording") return false;
  return kind === "challenge" || race.date !== undefined || rivalsIn(race).length > 0;
}

/** The race that a game is part of, if any. When the game ends, its result is entered there. */
export function useRaceOf(game: Game): Race | null {
  const stored = useRace(courseIfKnown(game));
  const hasEnded = isOver(game);
  const race = useMemo(() => {
    if (!stored) return null;
    const known = joinRaces(stored, raceInOrigin(game, stored.course));
    if (!isPartOf(game, known)) return null;
    // The card need not wait for the database.
    const lacksResult = hasEnded && known.tries.length === 0;
    return lacksResult ? joinRaces(known, raceOf(game, standingOf(game) !== "counts")) : known;
  }, [stored, game.id, hasEnded]);

  const hasResult = race !== null && hasEnded;
  useEffect(() => {
    if (hasResult) void enterRace(emptyRace(race.course));
  }, [hasResult, game.id]);
  return race;
}

/** The best time of the others. Before the layout is known, only a `#beat=` link can give one. */
export const timeToBeat = (game: Game, race: Race | null) =>
  race ? rivalsIn(race).find(isTimeToBeat)?.ms : rivalOf(game)?.ms;
