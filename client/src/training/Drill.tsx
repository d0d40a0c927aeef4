// Puzzles in rounds of five.
import { useRef, useState } from "preact/hooks";
import { dueMistakes } from "../coach/mistakes";
import { themeNamed } from "../coach/themes";
import { Link } from "../platform/router";
import { t } from "../platform/words/words";
import { useWhile } from "../ui/hooks";
import { Icon } from "../ui/icons";
import { Note } from "../ui/Note";
import { mistakeSupply } from "./mistakeSupply";
import { PuzzleView } from "./PuzzleView";
import { FiveResult, Pips, RoundEnd } from "./RoundEnd";
import { mixedSupply, ROUND, type Supply, seededSupply, type Task, themeSupply } from "./supply";
import { fiveSupply } from "./todaysFive";

const SUPPLIES = new Map<string, (leaving: AbortSignal) => Supply>([
  ["today", fiveSupply],
  ["mixed", mixedSupply],
  ["mistakes", mistakeSupply],
]);

export const isDrill = (name: string) => SUPPLIES.has(name) || Boolean(themeNamed(name));

function supplyOf(name: string, leaving: AbortSignal): Supply {
  const theme = themeNamed(name);
  if (!theme) return (SUPPLIES.get(name) ?? mixedSupply)(leaving);
  const seed = new URLSearchParams(location.search).get("seed");
  return seed ? seededSupply(theme, seed, leaving) : themeSupply(theme, leaving);
}

/** `lesson` is offered after a round with a miss. */
export function Drill({ name, lesson }: { name: string; lesson?: string }) {
  const supply = useWhile((leaving) => supplyOf(name, leaving), [name]);
  const { five } = supply;
  const [tries, setTries] = useState<boolean[]>([]);
  const results = five?.results() ?? tries;
  // A puzzle stays until the player moves on, though its supply has dropped it by then.
  const [place, setPlace] = useState(five?.finished ?? 0);
  const held = useRef<Task | null>(null);
  const next = held.current ?? supply.next();
  const isRoundOver = place >= ROUND || next === "end";
  const task = isRoundOver ? null : next;
  held.current = task;

  const all = name === "mistakes" ? Math.min(ROUND, results.length + dueMistakes().length) : ROUND;
  const heading = (
    <>
      <Link href="/train" class="button plain square" label={t("train-all")}>
        <Icon name="back" />
      </Link>
      <div class="heading">
        <h1>{t(`drill-${name}`)}</h1>
        {!isRoundOver && <Pips results={results} all={all} />}
        {task && (
          <span class="visually-hidden">{t("puzzle-place", { place: place + 1, all })}</span>
        )}
      </div>
    </>
  );
  const startRound = () => {
    setTries([]);
    setPlace(0);
  };
  const { offline, error } = supply.fetching.value;
  return (
    <div class="screen exercise drill">
      {task ? (
        <PuzzleView
          key={place}
          task={task}
          heading={heading}
          advises={name !== "mixed"}
          onTried={(ms) => {
            task.count(ms);
            setTries([...tries, ms !== null]);
          }}
          onNext={() => {
            held.current = null;
            setPlace(place + 1);
          }}
        />
      ) : (
        <div class="bar">{heading}</div>
      )}
      {isRoundOver && five && (
        <FiveResult date={five.date} results={results} fresh={five.finished < ROUND} />
      )}
      {isRoundOver && !five && (
        <RoundEnd
          name={name}
          lesson={lesson}
          results={results}
          onMore={next === "end" ? undefined : startRound}
        />
      )}
      {!task && !isRoundOver && (
        <Note>{error?.message ?? t(offline ? "puzzle-offline" : "puzzle-loading")}</Note>
      )}
    </div>
  );
}
