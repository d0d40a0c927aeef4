import { useLayoutEffect, useRef } from "preact/hooks";
import { clearedBbbvOf, clockOf, efficiencyOf } from "../../game/game";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { decimalText, exactClockText, percentText } from "../../ui/format";
import { useAnswer } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import { inRow, momentText, techniqueText, verdictText } from "./labels";
import type { Reviewed } from "./reviewing";
import { isGuess, type Moment, type Turn } from "./turns";

/** Where the review itself names no technique, the move's explanation is fetched for one. */
function MomentWords({ reviewed, moment }: { reviewed: Reviewed; moment: Moment }) {
  const { cause, turn } = moment;
  const isNamed = turn.technique || turn.verdict === "forced-guess" || turn.wrongFlags.length;
  const { answer } = useAnswer(isNamed ? null : String(turn.index), () => reviewed.finding(turn));
  const needed = techniqueText(answer?.sight ?? turn);
  const detail = needed && isGuess(turn) ? t("moment-missed", { needed }) : needed;
  return (
    <span class={cause === "pause" ? "pause" : turn.verdict}>
      {momentText(moment)}{" "}
      <small>
        {inRow(t("move-number", { move: turn.index + 1 }), detail ?? verdictText(turn))}
      </small>
    </span>
  );
}

export function Summary({ reviewed, onOpen }: { reviewed: Reviewed; onOpen(turn: Turn): void }) {
  const { game, turns, moments } = reviewed;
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
      {moments.length ? <h2>{t("key-moments")}</h2> : <p class="clean">{t("no-key-moments")}</p>}
      {moments.map((moment) => (
        <Button key={moment.turn.index} once onClick={() => onOpen(moment.turn)}>
          <MomentWords reviewed={reviewed} moment={moment} />
          <Icon name="next" />
        </Button>
      ))}
    </section>
  );
}
