import { useEffect } from "preact/hooks";
import { newGame, withNote } from "../game/game";
import { games, pathOf } from "../game/games";
import { REVIEW_ENTRY } from "../game/screen/reviewRoute";
import { boardText } from "../game/texts";
import { navigate } from "../platform/router";
import { t } from "../platform/words/words";
import { BoardLayout } from "../ui/BoardLayout";
import { Button } from "../ui/Button";
import { boardOf, type Course, gradedBoardOf } from "./course";
import type { Entered } from "./ownGames";
import { RaceCard } from "./RaceCard";
import { isListed } from "./race";
import { dayText } from "./texts";
import { useRace } from "./useRace";
import "./tableScreen.css";

function retry(course: Course): void {
  const game = newGame(gradedBoardOf(course), { kind: "retry" }, course.layout);
  navigate(games.keep(withNote(game, "seen")));
}

/** Where a race's link leads once the player has finished its board. */
export function TableScreen({ entered }: { entered: Entered }) {
  const { firstGame } = entered;
  const { course } = entered.race;
  const race = useRace(course) ?? entered.race;
  const isErased = isListed(entered.race) && !isListed(race);
  useEffect(() => {
    if (isErased) navigate("/", true);
  }, [isErased]);
  const size = boardText(boardOf(course), null);
  return (
    <BoardLayout
      class="race-screen"
      bar={
        <h1 class="heading">
          {t("title-race")} <small>{race.date ? `${dayText(race.date)} · ${size}` : size}</small>
        </h1>
      }
      card={
        <RaceCard race={race}>
          {firstGame && (
            <Button
              once
              onClick={() => navigate(`${pathOf(firstGame.id)}#review`, false, REVIEW_ENTRY)}
            >
              {t("review")}
            </Button>
          )}
          <Button once onClick={() => retry(course)}>
            {t("retry")}
          </Button>
        </RaceCard>
      }
    />
  );
}
