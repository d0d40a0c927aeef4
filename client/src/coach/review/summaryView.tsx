// What a review opens on: four figures, what cost most, and the key moments.
import { useLayoutEffect, useRef } from "preact/hooks";
import { clearedBbbvOf, clockOf, efficiencyOf, statusOf } from "../../game/game";
import type { View } from "../../game/screen/state";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { decimalText, exactClockText, percentText } from "../../ui/format";
import { useAnswer } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import { CloseButton, DownloadButton } from "./controls";
import { costText, slowestTurnsOf } from "./costs";
import { inRow, momentText, techniqueText, verdictText } from "./labels";
import type { Playhead } from "./playhead";
import type { Reviewed } from "./reviewing";
import { isGuess, type Moment } from "./turns";

interface SummaryProps {
  reviewed: Reviewed;
  head: Playhead;
}

/** Where the review itself names no technique, the move's explanation is fetched for one. */
function KeyMoment({ reviewed, head, moment }: SummaryProps & { moment: Moment }) {
  const { cause, turn } = moment;
  const isNamed = turn.technique || turn.verdict === "forced-guess" || turn.wrongFlags.length;
  const { answer } = useAnswer(isNamed ? null : String(turn.index), () => reviewed.finding(turn));
  const needed = techniqueText(answer?.sight ?? turn);
  const detail = needed && isGuess(turn) ? t("moment-missed", { needed }) : needed;
  return (
    <Button once onClick={() => head.go("why", turn.index)}>
      <span class={`moment ${cause === "pause" ? "" : turn.verdict}`}>
        {momentText(moment)}{" "}
        <small>
          {inRow(t("move-number", { move: turn.index + 1 }), detail ?? verdictText(turn))}
        </small>
      </span>
      <Icon name="next" />
    </Button>
  );
}

/** What a loss cost is its first key moment. */
function headline({ game, cost, turns, moments }: Reviewed): string {
  if (cost && statusOf(game) === "won") return costText(cost, turns.length);
  return t(moments.length ? "key-moments" : "no-key-moments");
}

/** Where the headline speaks of slow moves, they are listed even if they are no key moments. */
function momentsOf({ game, cost, turns, moments }: Reviewed): Moment[] {
  if (cost?.cause !== "pauses" || statusOf(game) !== "won") return moments;
  const unlisted = slowestTurnsOf(turns).filter((turn) => !moments.some((it) => it.turn === turn));
  return [...moments, ...unlisted.map((turn): Moment => ({ cause: "pause", turn }))];
}

function Summary({ reviewed, head }: SummaryProps) {
  const { game, turns } = reviewed;
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  // A lost game is measured by the part of the board that it cleared.
  const cleared = clearedBbbvOf(game);
  const ms = clockOf(game);
  const guesses = turns.filter(isGuess).length;
  const figures = [
    [exactClockText(ms), t("time")],
    [ms ? decimalText((1000 * cleared) / ms, 2) : "–", t("bbbv-rate")],
    [percentText(efficiencyOf(game)), t("efficiency")],
    [guesses, t("summary-guesses", { count: guesses })],
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="review-summary" ref={element} tabIndex={0} aria-label={t("summary")}>
      <Figures figures={figures} />
      <h2>{headline(reviewed)}</h2>
      {momentsOf(reviewed).map((moment) => (
        <KeyMoment key={moment.turn.index} reviewed={reviewed} head={head} moment={moment} />
      ))}
      <DownloadButton game={game} />
    </section>
  );
}

export function summaryView(reviewed: Reviewed, head: Playhead): View {
  return {
    note: "",
    overlay: { focus: reviewed.turns.filter(({ isFatal }) => isFatal).map(({ move }) => move) },
    aside: <Summary reviewed={reviewed} head={head} />,
    actions: (
      <>
        <Button kind="primary" icon="play" once onClick={() => head.watch("moves")}>
          {t("replay")}
        </Button>
        <Button once onClick={() => head.go("speed")}>
          {t("speed")}
        </Button>
        <CloseButton />
      </>
    ),
  };
}
