import type { Summary } from "../game/archive/summary";
import type { Game } from "../game/game";
import { boardText, gameText, joined, whenText } from "../game/texts";
import { navigate, route } from "../platform/router";
import { t } from "../platform/words/words";
import { dayText } from "../races/texts";
import { courseIfKnown, useRace } from "../races/useRace";
import { Icon } from "../ui/icons";
import { useTitle } from "../ui/title";
import "./heading.css";

function originText(game: Game): string {
  const { kind } = game.origin;
  if (kind === "recording") return t("title-recording");
  if (kind === "classic") return t("section-classic");
  if (kind === "daily") return t("section-daily");
  if (kind === "challenge") return t("title-race");
  // A first try on these counts if it is sent to friends, so it is not called practice.
  if (kind === "imported") return t("title-imported");
  return t(kind === "past-daily" ? "title-past-daily" : "title-practice");
}

interface GameHeadingProps {
  game: Game;
  /** Given for a game that is being looked back on. */
  past?: Summary;
  /** An installed app has no Back of the browser's. */
  leadsBack: boolean;
}

const goBack = () => (route.peek().canGoBack ? history.back() : navigate("/history"));

/** What game this is. */
export function GameHeading({ game, past, leadsBack }: GameHeadingProps) {
  const { board } = game;
  useTitle(originText(game));
  const title = past ? gameText(past) : boardText(board, board.kind === "daily" ? board.id : null);
  const raceDate = useRace(courseIfKnown(game))?.date;
  const origin = joined(originText(game), raceDate && dayText(raceDate));
  const names = (
    <>
      {title} <small>{past ? whenText(past) : origin}</small>
    </>
  );
  if (!leadsBack) return <h1>{names}</h1>;
  return (
    <h1>
      <button type="button" class="back-heading" onClick={goBack}>
        <Icon name="back" />
        <span class="visually-hidden">{t("go-back")}</span> <span>{names}</span>
      </button>
    </h1>
  );
}
