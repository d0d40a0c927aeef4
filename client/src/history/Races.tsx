import { useState } from "preact/hooks";
import { boardText, whenText } from "../game/texts";
import { recordChanges } from "../platform/storage/records";
import { t } from "../platform/words/words";
import { boardOf } from "../races/course";
import { pathOfLink } from "../races/link/link";
import { isListed, type Race, tableOf } from "../races/race";
import { races } from "../races/races";
import { isWin } from "../races/run";
import { dayText, scoreText } from "../races/texts";
import { placeText } from "../races/verdict";
import { Button } from "../ui/Button";
import { useAnswer } from "../ui/hooks";
import { Row } from "./Row";

const SHOWN_AT_FIRST = 3;
const SHOWN_MORE = 20;

const timeOf = ({ tries, openedAt }: Race) => tries[0]?.at ?? openedAt ?? 0;

async function latestFirst(): Promise<Race[]> {
  const played = (await races.readAll()).filter(isListed);
  return played.sort((a, b) => timeOf(b) - timeOf(a));
}

function RaceRow({ race }: { race: Race }) {
  const { course, date } = race;
  const rows = tableOf(race, "");
  const own = rows.find(({ isOwn }) => isOwn);
  const standing = own?.place ? placeText(own.place, rows) : t("race-practice");
  const score = own && scoreText(own.run, course);
  return (
    <Row
      href={pathOfLink({ course, runs: [] })}
      title={date ? `${t("title-race")} · ${dayText(date)}` : boardText(boardOf(course), null)}
      value={own ? standing : t("race-not-finished")}
      faint={!own?.place}
      details={whenText({ at: timeOf(race) })}
      remark={own && !isWin(own.run) ? `${score} ${t("cleared")}` : score}
    />
  );
}

/** The player's races, each leading back to its table. */
export function Races() {
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  const { answer: all = [] } = useAnswer(String(recordChanges.value), latestFirst);
  if (!all.length) return null;
  return (
    <section class="history-card">
      <h2>{t("races")}</h2>
      <ul class="history-rows">
        {all.slice(0, count).map((race) => (
          <li>
            <RaceRow race={race} />
          </li>
        ))}
      </ul>
      {all.length > count && (
        <Button kind="link" onClick={() => setCount(count + SHOWN_MORE)}>
          {t("races-show-more")}
        </Button>
      )}
    </section>
  );
}
