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
import type { Task } from "./supply";

interface PuzzleProps {
  task: Task;
  heading: ComponentChildren;
  /** Whether the theme is told before a hint is asked for. */
  advises: boolean;
  /** Called once: with the time of a first-try solve, or null. */
  onTried(ms: number | null): void;
  onNext(): void;
}

/** The cells that the puzzle's own proof shows safe. */
const provenBy = ({ steps }: Task) => (steps.at(-1) as Step).safe;

function question(task: Task, advises: boolean, isHinted: boolean): Reply {
  const advice = t(`advice-${task.theme}`);
  if (!isHinted) {
    const text =
      task.intro ?? (advises ? advice : inTurn(t("puzzle-flags"), t(`flag-by-${pointer.value}`)));
    return { headline: t("puzzle-task"), pages: [{ text }] };
  }
  const clues =
    longPatternOf(task)?.numbers ??
    withoutFlagged(task.steps, task.grid).flatMap((step) => step.clues);
  return { headline: t("puzzle-look-here"), pages: [pageOf(advice, ["clue", clues])] };
}

function patternPages(task: Task, cell: Cell): Page[] {
  const pattern = longPatternOf(task);
  if (!pattern || !includes(pattern.safe, cell)) return [];
  const { numbers, mines, safe } = pattern;
  return [pageOf(t(`pattern-${task.theme}`), ["clue", numbers], ["mine", mines], ["safe", safe])];
}

function replyTo(task: Task, cell: Cell, about: About): Reply {
  const { grid } = task;
  if (!includes(task.safe, cell)) {
    const fallback = t(symbolAt(grid, cell) === "F" ? "answer-offline-flag" : "answer-offline");
    return replyAbout(grid, cell, about, fallback);
  }
  const steps = includes(provenBy(task), cell) ? task.steps : about?.steps;
  const text = t(about === null ? "answer-offline-safe" : "thinking");
  const pages = [...patternPages(task, cell), ...proofPages(cell, steps ?? [], grid)];
  if (!pages.length) pages.push(pageOf(text, ["safe", [cell]]));
  return { headline: t("answer-right"), tone: "good", pages: marking(pages, cell, "asked") };
}

export function PuzzleView({ task, heading, advises, onTried, onNext }: PuzzleProps) {
  const [shownAt] = useState(() => performance.now());
  const [stage, setStage] = useState<"fresh" | "missed" | "hinted" | "revealed" | "solved">(
    "fresh",
  );
  const [tapped, setTapped] = useState<Cell | null>(null);
  const [flags, setFlags] = useState<Cell[]>([]);
  const about = useAbout(task, tapped && !includes(provenBy(task), tapped) ? tapped : null);
  const isOver = stage === "solved" || stage === "revealed";

  function moveOn(to: typeof stage, cell: Cell | null): void {
    if (stage === "fresh") onTried(to === "solved" ? performance.now() - shownAt : null);
    if (to === "solved" || to === "revealed") task.finish?.();
    setStage(to);
    setTapped(cell);
  }

  function answer(cell: Cell): void {
    const symbol = symbolAt(task.grid, cell);
    if (isOpen(symbol)) return;
    // Asking why a flag is there, or looking around afterwards, is not a try.
    if (symbol === "F" || isOver) setTapped(cell);
    else if (includes(task.safe, cell)) moveOn("solved", cell);
    else moveOn(stage === "fresh" ? "missed" : stage, cell);
  }

  const reply = tapped ? replyTo(task, tapped, about) : question(task, advises, stage === "hinted");
  const isToldSafe = stage === "revealed" && reply.tone === "good";
  return (
    <>
      <Exercise
        grid={task.grid}
        mineCount={task.mine_count}
        frame={task.frame}
        heading={heading}
        reply={isToldSafe ? { ...reply, headline: t("puzzle-revealed"), tone: undefined } : reply}
        flags={flags}
        isProof={tapped !== null}
        onFlags={(changed) => {
          setFlags(changed);
          setTapped(null);
        }}
        onAnswer={answer}
      />
      <div class="actions">
        <Button
          icon="hint"
          once
          disabled={isOver}
          onClick={() =>
            stage === "hinted"
              ? moveOn("revealed", provenBy(task)[0] as Cell)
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
      </div>
    </>
  );
}
