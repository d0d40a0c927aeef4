// Watching a friend's game, from the clicks that came in a link.
import { useMemo } from "preact/hooks";
import { hash } from "../game/archive/summary";
import { type Game, newGame } from "../game/game";
import { games } from "../game/games";
import { REVIEW_ENTRY } from "../game/screen/reviewRoute";
import { navigate, route } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { showDialog } from "../ui/dialogs";
import { type Course, gradedBoardOf, isWholeGame, playOn } from "./course";
import { readLink } from "./link/link";
import { type Race, rivalsIn } from "./race";
import { clicksIn, identityOf, type Run } from "./run";
import { keyOf } from "./stored";
import { nameOf, scoreText } from "./texts";

/** The same run always gives the same recording. */
function recordingOf(course: Course, run: Run): Game {
  const log = clicksIn(run.log);
  const game = newGame(gradedBoardOf(course), { kind: "recording" }, course.layout);
  const id = `run-${hash(keyOf(course))}-${hash(identityOf(run))}`;
  return { ...game, id, log, answered: log.length, grid: playOn(course, log).grid };
}

/** Keeping the recording makes the board seen. Closing it goes back to where the player was. */
function watch(course: Course, run: Run): void {
  navigate(`${games.keep(recordingOf(course, run))}#review-play`, false, REVIEW_ENTRY);
}

/** The replay in the link that is open, or else each friend's run whose clicks have come. */
export function useWatchable(race: Race | null): Run[] {
  const fragment = route.value.opened.hash.slice(1);
  return useMemo(() => {
    if (!race) return [];
    const link = readLink(fragment);
    const isOfThisRace = typeof link !== "string" && keyOf(link.course) === keyOf(race.course);
    if (isOfThisRace && link.replay) return [link.replay];
    return rivalsIn(race).filter(({ log }) => isWholeGame(race.course, clicksIn(log)));
  }, [race, fragment]);
}

function WatchDialog({ course, runs }: { course: Course; runs: Run[] }) {
  return (
    <Dialog title={t("race-watch-whom")}>
      <div class="menu">
        {runs.map((run) => (
          <Button icon="play" once onClick={() => watch(course, run)}>
            <bdi translate={!run.name}>{nameOf(run)}</bdi> <small>{scoreText(run, course)}</small>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function watchOneOf(course: Course, runs: Run[]): void {
  const [run, another] = runs;
  if (another) showDialog(<WatchDialog course={course} runs={runs} />);
  else if (run) watch(course, run);
}
