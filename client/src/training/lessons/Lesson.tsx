import { useEffect, useState } from "preact/hooks";
import type { Page } from "../../coach/pages";
import {
  around,
  includes,
  isOpen,
  sameCell,
  symbolAt,
  withSymbol,
  withSymbols,
} from "../../engine/symbols";
import { isReadyToChord } from "../../game/intent";
import type { Cell } from "../../platform/api/types";
import { Link } from "../../platform/router";
import { t } from "../../platform/words/words";
import { Icon } from "../../ui/icons";
import { type About, type Reply, replyAbout, useAbout } from "../answers";
import { Exercise } from "../Exercise";
import "./lesson.css";
import { cellsWith } from "../framing";
import { LESSONS, markDone, SLUGS, type Slug } from "./course";

/** `flagged` is the lesson's grid with the player's flags, which can make other chords right. */
function isRight(slug: Slug, cell: Cell, flagged: string[]): boolean {
  const { goal, answer } = LESSONS[slug];
  if (goal !== "chord") return symbolAt(answer, cell) === "o";
  const flags = around(cell).filter((near) => symbolAt(flagged, near) === "F");
  return isReadyToChord(flagged, cell) && flags.every((flag) => symbolAt(answer, flag) === "x");
}

/** Whether a wrong tap here is one that the coach can answer. */
const isForCoach = (slug: Slug, cell: Cell) =>
  LESSONS[slug].goal !== "chord" && !isOpen(symbolAt(LESSONS[slug].grid, cell));

function replyToMiss(slug: Slug, cell: Cell, flagged: string[], about: About): Reply {
  const { goal, grid, answer } = LESSONS[slug];
  const nudge = t(`lesson-${slug}-nudge`);
  if (isForCoach(slug, cell)) {
    const isMine = goal === "safe" && symbolAt(answer, cell) === "x";
    const reply = replyAbout(grid, cell, about, isMine ? t("answer-offline") : nudge);
    if (goal === "guess") reply.headline = t("learn-better-bet");
    return about?.example ? { ...reply, pages: [...reply.pages, { text: nudge }] } : reply;
  }
  const symbol = symbolAt(grid, cell);
  const chordFault = isReadyToChord(flagged, cell) ? t("learn-unproven-flag") : nudge;
  const text =
    goal !== "chord"
      ? t("learn-already-open")
      : isOpen(symbol)
        ? chordFault
        : t("learn-tap-a-number");
  return {
    headline: symbol === "F" ? t("answer-flag") : "",
    pages: [{ text, marks: [["move", [cell]]] }],
  };
}

/** The cells found so far stay ticked, under whatever the reply marks. */
function withTicks(reply: Reply, found: Cell[]): Reply {
  const ticked = (page: Page): Page => ({
    ...page,
    marks: [["safe", found], ...(page.marks ?? [])],
  });
  return { ...reply, pages: reply.pages.map(ticked) };
}

function replyToFound(slug: Slug, found: Cell[], toFind: number, flagged: string[]): Reply {
  const { goal, answer } = LESSONS[slug];
  const chorded = found.flatMap(around).filter((cell) => symbolAt(flagged, cell) === ".");
  const marks: Page["marks"] = [
    ["known", toFind || goal !== "safe" ? [] : cellsWith(answer, "x")],
    [goal === "guess" ? "guess" : "safe", goal === "chord" ? chorded : found],
  ];
  if (!found.length) return { headline: "", pages: [{ text: "" }] };
  const text = toFind ? t("learn-to-go", { count: toFind }) : t(`lesson-${slug}-why`);
  return {
    headline: t(toFind ? "answer-right" : "learn-well-done"),
    tone: "good",
    pages: [{ text, marks }],
  };
}

export function Lesson({ slug }: { slug: Slug }) {
  const { goal, grid, answer, mineCount, drill } = LESSONS[slug];
  const [found, setFound] = useState<Cell[]>([]);
  const [miss, setMiss] = useState<Cell | null>(null);
  const [flags, setFlags] = useState<Cell[]>([]);
  const about = useAbout(
    { grid, mine_count: mineCount },
    miss && isForCoach(slug, miss) ? miss : null,
  );
  const toFind = (goal === "safe" ? cellsWith(answer, "o").length : 1) - found.length;
  const flagged = withSymbols(grid, flags, "F");
  const next = SLUGS[SLUGS.indexOf(slug) + 1];

  useEffect(() => {
    if (!toFind) markDone(slug);
    // On a small phone the answer and the buttons are below the fold.
    if (miss || !toFind) document.querySelector(".actions")?.scrollIntoView({ block: "nearest" });
  }, [miss, toFind]);

  function answerWith(cell: Cell): void {
    if (!toFind) return;
    const isHit = isRight(slug, cell, flagged);
    setMiss(isHit ? null : cell);
    if (!isHit || includes(found, cell)) return;
    setFound([...found, cell]);
    setFlags(flags.filter((flag) => !sameCell(flag, cell)));
  }

  const intro = (
    <div class="lesson-intro">
      {" "}
      <p class="lesson-crumb">
        <Link href="/learn#lessons">
          <Icon name="back" />
          {t("learn-all")}
        </Link>
        {t("learn-place", { lesson: SLUGS.indexOf(slug) + 1, all: SLUGS.length })}
      </p>
      <h1>{t(`lesson-${slug}-title`)}</h1>
      <p>{t(`lesson-${slug}-idea`)}</p>
    </div>
  );
  const actions = (
    <>
      {" "}
      <Link href={`/train/${drill}`} class="button">
        {t("learn-drill")}
      </Link>
      <Link href={next ? `/learn/${next}` : "/"} class={`button ${toFind ? "" : "primary"}`}>
        {t(next ? "learn-next" : "learn-play-today")}
      </Link>
    </>
  );
  return (
    <Exercise
      intro={intro}
      actions={actions}
      grid={goal === "flag" && found[0] ? withSymbol(grid, found[0], ".") : grid}
      mineCount={mineCount}
      heading={<b class="heading">{t(`lesson-${slug}-task`)}</b>}
      reply={
        miss
          ? withTicks(replyToMiss(slug, miss, flagged, about), found)
          : replyToFound(slug, found, toFind, flagged)
      }
      flags={flags}
      isProof={miss !== null && isForCoach(slug, miss)}
      onFlags={(changed) => {
        setFlags(changed);
        setMiss(null);
      }}
      onAnswer={answerWith}
    />
  );
}
