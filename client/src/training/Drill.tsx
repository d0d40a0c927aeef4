// A round of puzzles, from its first to its score.
import { useState } from "preact/hooks";
import { themeNamed } from "../coach/themes";
import { asking } from "../platform/api/asking";
import { Link, route } from "../platform/router";
import { t } from "../platform/words/words";
import { BoardLayout } from "../ui/BoardLayout";
import { useWhile } from "../ui/hooks";
import { Icon } from "../ui/icons";
import { Note } from "../ui/Note";
import { PuzzleView } from "./PuzzleView";
import { Pips, RoundEnd, titleOf } from "./RoundEnd";
import { Round } from "./rounds/Round";
import { ROUND_SIZE } from "./rounds/record";
import { clearFinishedRound, sourceOf } from "./rounds/sources";
import { restock, shortageOf } from "./rounds/stock";
import "./rounds.css";

/** The state of a history entry that has shown a round. */
const ROUND_ENTRY = "round";

function openRound(name: string, search: string, leaving: AbortSignal): Round {
  // A reload or Back returns to a finished round's score, and coming anew starts the next round.
  if (history.state === null) {
    clearFinishedRound(name);
    history.replaceState(ROUND_ENTRY, "");
  }
  const round = new Round(sourceOf(name, new URLSearchParams(search)), leaving);
  const drawsOnStock = !round.source.id && name !== "mistakes";
  if (drawsOnStock) asking(() => round.puzzles && shortageOf(themeNamed(name)), restock, leaving);
  return round;
}

function Heading({ name, round }: { name: string; round: Round }) {
  const all = round.puzzles?.length ?? ROUND_SIZE;
  const isLong = all > ROUND_SIZE;
  return (
    <>
      <Link href="/train" class="button plain square" label={t("train-all")}>
        <Icon name="back" />
      </Link>
      <div class="heading">
        <h1>{titleOf(name, round)}</h1>
        {round.puzzle && !isLong && <Pips results={round.results} all={all} />}
        {round.puzzle && (
          <span class={isLong ? "round-place" : "visually-hidden"}>
            {t("puzzle-place", { place: round.place.value + 1, all })}
          </span>
        )}
      </div>
    </>
  );
}

/** `lesson` is offered after a round with a miss. */
export function Drill({ name, lesson }: { name: string; lesson?: string }) {
  const [roundsBegun, setRoundsBegun] = useState(0);
  const { search } = route.value;
  const round = useWhile((leaving) => openRound(name, search, leaving), [search, roundsBegun]);
  const startNext = () => {
    clearFinishedRound(name);
    setRoundsBegun(roundsBegun + 1);
  };
  const heading = <Heading name={name} round={round} />;
  const { puzzle } = round;
  const place = round.place.value;
  if (puzzle) {
    return (
      <PuzzleView
        key={place}
        puzzle={puzzle}
        heading={heading}
        isThemeKnown={Boolean(themeNamed(name))}
        wasTried={round.results.length > place}
        onTried={(ms) => round.countFirstTry(ms)}
        onFinished={() => round.finishPuzzle()}
        onNext={() => round.moveOn()}
      />
    );
  }
  const { offline, error } = round.fetching.value;
  return (
    <BoardLayout
      class="exercise"
      bar={heading}
      card={
        round.isOver && <RoundEnd name={name} round={round} lesson={lesson} onMore={startNext} />
      }
      note={<Note>{error?.message ?? t(offline ? "puzzle-offline" : "puzzle-loading")}</Note>}
    />
  );
}
