import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Page, pageOf, proofPages, withoutFlagged } from "../coach/pages";
import { includes, isOpen, symbolAt } from "../engine/symbols";
import { pointer } from "../game/screen/pointer";
import type { Cell, Step } from "../platform/api/types";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { type About, marking, type Reply, replyAbout, useAbout } from "./answers";
import { Exercise } from "./Exercise";
import { longPatternOf } from "./longPattern";
import type { RoundPuzzle } from "./rounds/record";

interface PuzzleProps {
  puzzle: RoundPuzzle;
  heading: ComponentChildren;
  /** The player chose this theme. If not, finding the technique is part of the first try. */
  isThemeKnown: boolean;
  /** Its first try is over, perhaps from before a reload. */
  wasTried: boolean;
  /** Called once: with the time of a first-try solve, or null. */
  onTried(ms: number | null): void;
  /** It has been solved or shown. */
  onFinished(): void;
  onNext(): void;
}

/** The cells that the puzzle's own proof shows safe. */
const provenBy = ({ steps }: RoundPuzzle) => (steps.at(-1) as Step).safe;

function question(puzzle: RoundPuzzle, advises: boolean, isHinted: boolean): Reply {
  const advice = t(`spot-${puzzle.theme}`);
  if (!isHinted) {
    const plain = inTurn(t("puzzle-flags"), t(`flag-by-${pointer.value}`));
    const { mistake } = puzzle;
    const text = advises ? advice : mistake ? t(`mistake-${mistake.cause}`) : plain;
    return { headline: t("puzzle-task"), pages: [{ text }] };
  }
  const clues =
    longPatternOf(puzzle)?.numbers ??
    withoutFlagged(puzzle.steps, puzzle.grid).flatMap((step) => step.clues);
  return { headline: t("puzzle-look-here"), pages: [pageOf(advice, ["clue", clues])] };
}

function patternPages(puzzle: RoundPuzzle, cell: Cell): Page[] {
  const pattern = longPatternOf(puzzle);
  if (!pattern || !includes(pattern.safe, cell)) return [];
  const { numbers, mines, safe } = pattern;
  return [pageOf(t(`pattern-${puzzle.theme}`), ["clue", numbers], ["mine", mines], ["safe", safe])];
}

function replyTo(puzzle: RoundPuzzle, cell: Cell, about: About): Reply {
  const { grid } = puzzle;
  if (!includes(puzzle.safe, cell)) {
    const fallback = t(symbolAt(grid, cell) === "F" ? "answer-offline-flag" : "answer-offline");
    return replyAbout(grid, cell, about, fallback);
  }
  const steps = includes(provenBy(puzzle), cell) ? puzzle.steps : about?.steps;
  const text = t(about === null ? "answer-offline-safe" : "thinking");
  const pages = [...patternPages(puzzle, cell), ...proofPages(cell, steps ?? [], grid)];
  if (!pages.length) pages.push(pageOf(text, ["safe", [cell]]));
  return { headline: t("answer-right"), tone: "good", pages: marking(pages, cell, "asked") };
}

export function PuzzleView(props: PuzzleProps) {
  const { puzzle, heading, isThemeKnown, wasTried, onTried, onFinished, onNext } = props;
  const [shownAt] = useState(() => performance.now());
  const [stage, setStage] = useState<"fresh" | "missed" | "hinted" | "revealed" | "solved">(
    "fresh",
  );
  const [tapped, setTapped] = useState<Cell | null>(null);
  const [flags, setFlags] = useState<Cell[]>([]);
  const about = useAbout(puzzle, tapped && !includes(provenBy(puzzle), tapped) ? tapped : null);
  const isOver = stage === "solved" || stage === "revealed";

  function moveOn(to: typeof stage, cell: Cell | null): void {
    if (stage === "fresh") onTried(to === "solved" ? performance.now() - shownAt : null);
    if (to === "solved" || to === "revealed") onFinished();
    setStage(to);
    setTapped(cell);
  }

  function answer(cell: Cell): void {
    const symbol = symbolAt(puzzle.grid, cell);
    if (isOpen(symbol)) return;
    // Asking why a flag is there, or looking around afterwards, is not a try.
    if (symbol === "F" || isOver) setTapped(cell);
    else if (includes(puzzle.safe, cell)) moveOn("solved", cell);
    else moveOn(stage === "fresh" ? "missed" : stage, cell);
  }

  const advises = isThemeKnown || wasTried;
  const reply = tapped
    ? replyTo(puzzle, tapped, about)
    : question(puzzle, advises, stage === "hinted");
  const isToldSafe = stage === "revealed" && reply.tone === "good";
  const told = isToldSafe ? { ...reply, headline: t("puzzle-revealed"), tone: undefined } : reply;
  const namesTheme = !isThemeKnown && isOver && reply.tone === "good";
  const theme = namesTheme && t("puzzle-theme", { theme: t(`drill-${puzzle.theme}`) });
  const actions = (
    <>
      <Button
        icon="hint"
        once
        disabled={isOver}
        onClick={() =>
          stage === "hinted"
            ? moveOn("revealed", provenBy(puzzle)[0] as Cell)
            : moveOn("hinted", null)
        }
      >
        {t(stage === "hinted" ? "puzzle-reveal" : "puzzle-hint")}
      </Button>
      {tapped && !isOver ? (
        <Button kind="primary" onClick={() => setTapped(null)}>
          {t("try-again")}
        </Button>
      ) : (
        <Button kind={isOver ? "primary" : undefined} disabled={!isOver} once onClick={onNext}>
          {t("puzzle-next")}
        </Button>
      )}
    </>
  );
  return (
    <Exercise
      grid={puzzle.grid}
      mineCount={puzzle.mine_count}
      frame={puzzle.frame}
      heading={heading}
      reply={{ ...told, headline: inTurn(told.headline, theme) }}
      flags={flags}
      isProof={tapped !== null}
      onFlags={(changed) => {
        setFlags(changed);
        setTapped(null);
      }}
      onAnswer={answer}
      actions={actions}
    />
  );
}
