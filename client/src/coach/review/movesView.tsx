import type { Signal } from "@preact/signals";
import { statusOf } from "../../game/game";
import { closeReview } from "../../game/screen/reviewRoute";
import type { View } from "../../game/screen/state";
import type { Asked } from "../../platform/api/asking";
import type { Analysis } from "../../platform/api/types";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { Places } from "../explanation";
import { pageOf } from "../pages";
import { oddsTrouble } from "../questions";
import type { Finding } from "./findings";
import { inRow, secondsText, techniqueText, verdictText } from "./labels";
import type { Playhead } from "./playhead";
import type { Reviewed } from "./reviewing";
import { SummaryButton } from "./SummaryButton";
import { Legend, Timeline } from "./Timeline";
import { isGuess, type Turn } from "./turns";

interface Shown {
  reviewed: Reviewed;
  head: Playhead;
  /** Of the move that is showing, if it was a guess. */
  finding?: Finding;
  showOdds: Signal<boolean>;
  odds: Asked<Analysis>;
}

function detailOf(turn: Turn, finding?: Finding): string {
  if (finding?.safe) return t("ticked-was-safe");
  if (finding?.betterGuess) return t("better-guess-existed");
  const time = turn.thinkingMs > 0 && t("thinking-time", { seconds: secondsText(turn.thinkingMs) });
  return inRow(techniqueText(turn), time);
}

/** The game move by move, along its timeline. */
export function movesView({ reviewed, head, finding, showOdds, odds }: Shown): View {
  const { turns, game } = reviewed;
  const [at, playing] = [head.at.value, head.playing.value];
  const turn = turns[at];
  const nextGuess = turns.find((each) => each.index > at && isGuess(each));
  const label = turn
    ? t("move-label", { move: at + 1, moves: turns.length, verdict: verdictText(turn) })
    : t(`end-${statusOf(game)}`);
  const overlay = turn && {
    ...pageOf(
      label,
      ["safe", finding?.safe ? [finding.safe] : []],
      ["guess", finding?.betterGuess ? [finding.betterGuess] : []],
      ["move", [turn.move]],
    ),
    grid: turn.grid,
    odds: odds.answer?.odds,
  };
  return {
    overlay,
    note: (
      <p class="caption" aria-live={playing ? "off" : undefined}>
        <b>{label}</b> {oddsTrouble(odds) ?? (turn && detailOf(turn, finding))}
        <Places marks={overlay?.marks} grid={game.grid} />
      </p>
    ),
    aside: (
      <>
        <Button disabled={!turn} onClick={() => head.go("why")}>
          {t("why")}
        </Button>
        <Legend turns={turns} />
        <Timeline turns={turns} at={at} label={label} onSeek={(to) => head.seek(to)} />
        <Button
          icon="skip"
          label={t("next-guess")}
          disabled={!nextGuess}
          onClick={() => head.seek(nextGuess?.index ?? at)}
        />
      </>
    ),
    actions: (
      <>
        <SummaryButton head={head} />
        <Button
          icon="back"
          label={t("previous-move")}
          disabled={!at}
          onClick={() => head.seek(at - 1)}
        />
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "pause" : "play")}
          onClick={() => {
            head.seek(turn ? at : 0);
            head.playing.value = !playing;
          }}
        />
        <Button
          icon="next"
          label={t("next-move")}
          disabled={!turn}
          onClick={() => head.seek(at + 1)}
        />
        <Button
          icon="odds"
          label={t("odds")}
          pressed={showOdds.value}
          onClick={() => {
            showOdds.value = !showOdds.value;
          }}
        />
        <Button icon="close" label={t("close-review")} once onClick={closeReview} />
      </>
    ),
  };
}
