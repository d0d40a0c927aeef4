// Puzzles in rounds of five.
import { useRef, useState } from "preact/hooks";
import { dueMistakes, openMistakes } from "../coach/mistakes";
import { themeNamed } from "../coach/themes";
import { Link } from "../platform/router";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { dateText } from "../ui/format";
import { Icon } from "../ui/icons";
import { Note } from "../ui/Note";
import { useWhile } from "../ui/useWhile";
import { mistakeSupply } from "./mistakeSupply";
import { Pips } from "./Pips";
import { PuzzleView } from "./PuzzleView";
import { fiveSupply, mixedSupply, ROUND, type Supply, type Task, themeSupply } from "./supply";

const SUPPLIES = new Map<string, (leaving: AbortSignal) => Supply>([
  ["today", fiveSupply],
  ["mixed", mixedSupply],
  ["mistakes", mistakeSupply],
]);

export const isDrill = (name: string) => SUPPLIES.has(name) || Boolean(themeNamed(name));

function supplyOf(name: string, leaving: AbortSignal): Supply {
  const theme = themeNamed(name);
  return theme ? themeSupply(theme, leaving) : (SUPPLIES.get(name) ?? mixedSupply)(leaving);
}

function afterword(name: string, results: boolean[]): string {
  if (name === "today") return t("train-today-done");
  if (name !== "mistakes") return t(results.every(Boolean) ? "round-perfect" : "round-missed");
  const [next] = openMistakes();
  if (!next || dueMistakes().length) return t("mistakes-how");
  return t("mistakes-next", { date: dateText(next.due, { day: "numeric", month: "long" }) });
}

interface DrillProps {
  name: string;
  /** The lesson to offer after a round with a miss. */
  lesson?: string;
}

function RoundEnd(props: DrillProps & { results: boolean[]; onMore?(): void }) {
  const { name, lesson, results, onMore } = props;
  const solved = results.filter(Boolean).length;
  return (
    <>
      <div class="stage">
        <div class="round-end" role="status">
          <Pips results={results} all={results.length} />
          <h2>
            {results.length
              ? t("round-score", { solved, all: results.length })
              : t("mistakes-empty")}
          </h2>
          <p>{afterword(name, results)}</p>
          {lesson && solved < results.length && (
            <Link href={`/learn/${lesson}`} class="button">
              {t("round-lesson")}
            </Link>
          )}
        </div>
      </div>
      <div class="actions">
        <Link href="/train" class="button">
          {t("train-all")}
        </Link>
        {onMore ? (
          <Button kind="primary" once onClick={onMore}>
            {t("round-more")}
          </Button>
        ) : (
          <Link href="/train/mixed" class="button primary">
            {t("round-keep-going")}
          </Link>
        )}
      </div>
    </>
  );
}

export function Drill({ name, lesson }: DrillProps) {
  const supply = useWhile((leaving) => supplyOf(name, leaving), [name]);
  const [results, setResults] = useState(supply.begun ?? []);
  // A puzzle stays until the player moves on, though its supply has dropped it by then.
  const [place, setPlace] = useState(results.length);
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
    setResults([]);
    setPlace(0);
  };
  const { offline, error } = supply.fetching.value;
  return (
    <div class="screen fitted exercise drill">
      {task ? (
        <PuzzleView
          key={place}
          task={task}
          heading={heading}
          advises={name !== "mixed"}
          onTried={(ms) => {
            task.count(ms);
            setResults([...results, ms !== null]);
          }}
          onNext={() => {
            held.current = null;
            setPlace(place + 1);
          }}
        />
      ) : (
        <div class="bar">{heading}</div>
      )}
      {isRoundOver && (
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
