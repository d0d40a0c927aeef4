// The figures for speed, which unfold on request: the pace, par, wasted clicks and missed chords.
import { useLayoutEffect, useRef } from "preact/hooks";
import { around, includes, isUnflagged, symbolAt } from "../../engine/symbols";
import { hasAllClicks, statusOf } from "../../game/game";
import type { View } from "../../game/screen/state";
import type { Asked } from "../../platform/api/asking";
import type { Review } from "../../platform/api/types";
import { inTurn } from "../../platform/words/sentences";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { explanation } from "../explanation";
import { pageOf } from "../pages";
import { CloseButton, ListButton } from "./controls";
import { costText, slowestTurnsOf, wasteKindsOf } from "./costs";
import { secondsText } from "./labels";
import { PaceChart } from "./PaceChart";
import { type Par, parTrouble } from "./parView";
import type { Playhead } from "./playhead";
import type { Reviewed } from "./reviewing";
import type { Turn } from "./turns";
import "./speed.css";

interface SpeedProps {
  reviewed: Reviewed;
  head: Playhead;
  par: Asked<Par>;
}

function AgainstPar({ reviewed, head, par }: SpeedProps) {
  const clicks = reviewed.turns.length;
  // Par is for the whole board, so a lost game has nothing to compare with it.
  const isWon = statusOf(reviewed.game) === "won";
  const figures = [
    [clicks, t("clicks-made", { count: clicks })],
    [par.answer?.moves.length ?? "–", t("par")],
  ];
  return (
    <div class="against-par">
      {isWon && <Figures figures={figures} />}
      <Button icon="play" once disabled={!par.answer} onClick={() => head.watch("par")}>
        {t("par-watch")}
      </Button>
      <p role="status">{par.answer ? t("par-about") : parTrouble(par)}</p>
    </div>
  );
}

function Waste({ reviewed: { game, review } }: { reviewed: Reviewed }) {
  const figures = wasteKindsOf(game.board).map((kind) => [
    // An older game's dead clicks are not known to be none.
    kind === "no_effect" && !hasAllClicks(game) ? "–" : review.waste[kind].length,
    t(`waste-${kind}`),
  ]);
  return (
    <div class="waste">
      <h3>{t("wasted-clicks")}</h3>
      <Figures figures={figures} />
      {!hasAllClicks(game) && <p>{t("waste-not-kept")}</p>}
    </div>
  );
}

function SlowestMoves({ reviewed, head }: SpeedProps) {
  const slowest = slowestTurnsOf(reviewed.turns);
  if (!slowest.length) return null;
  return (
    <div class="speed-moments">
      <h3>{t("slowest-moves")}</h3>
      {slowest.map(({ index, thinkingMs }) => (
        <Button key={index} once onClick={() => head.go("why", index)}>
          <span class="moment">
            {t("slow-move", { seconds: secondsText(thinkingMs) })}{" "}
            <small>{t("move-number", { move: index + 1 })}</small>
          </span>
        </Button>
      ))}
    </div>
  );
}

function MissedChords({ reviewed, head }: SpeedProps) {
  return (
    <div class="speed-moments">
      <h3>{t("missed-chords", { count: reviewed.review.chords_would_save })}</h3>
      {reviewed.review.missed_chords.map(({ index, saves }, at) => (
        <Button key={at} once onClick={() => head.go("chord", at)}>
          <span class="moment">
            {t("moment-chord", { saves })} <small>{t("move-number", { move: index + 1 })}</small>
          </span>
        </Button>
      ))}
    </div>
  );
}

function Speed(props: SpeedProps) {
  const { reviewed, head } = props;
  const { cost, review, turns } = reviewed;
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="review-summary speed" ref={element} tabIndex={0} aria-label={t("speed")}>
      <h2>{cost ? costText(cost, turns.length) : t("cost-nothing")}</h2>
      <PaceChart reviewed={reviewed} onChoose={(index) => head.go("moves", index)} />
      <AgainstPar {...props} />
      <SlowestMoves {...props} />
      <Waste reviewed={reviewed} />
      {review.missed_chords.length > 0 && <MissedChords {...props} />}
    </section>
  );
}

export function speedView(props: SpeedProps): View {
  return {
    note: "",
    aside: <Speed {...props} />,
    actions: (
      <>
        <Button icon="list" once onClick={() => props.head.go("summary")}>
          {t("summary")}
        </Button>
        <CloseButton />
      </>
    ),
  };
}

/** The position in which a chord was missed, with what it needed and what it would have opened. */
export function chordView(
  missed: Review["missed_chords"][number],
  turns: Turn[],
  head: Playhead,
): View {
  const { index, cell, flags, replaces } = missed;
  const { grid } = turns[index] as Turn;
  // These would have been set either way, and leaving them out lets the figures match the cells.
  const laterFlags = replaces.filter((move) => turns[move]?.move.action === "flag").length;
  const [needed, spent] = [flags.length + 1 - laterFlags, replaces.length - laterFlags];
  const closed = around(cell).filter((near) => isUnflagged(symbolAt(grid, near)));
  const text = inTurn(
    t("missed-chord", { flags: flags.length }),
    t("missed-chord-saving", { needed, spent }),
    laterFlags > 0 && t("missed-chord-flagged-later"),
  );
  const page = pageOf(
    text,
    ["safe", closed.filter((near) => !includes(flags, near))],
    ["mine", flags],
    ["clue", [cell]],
  );
  return {
    ...explanation([{ ...page, grid }], head.page, grid),
    actions: (
      <>
        <ListButton head={head} to="speed" />
        <Button once onClick={() => head.go("moves", index)}>
          {t("replay")}
        </Button>
        <CloseButton />
      </>
    ),
  };
}
