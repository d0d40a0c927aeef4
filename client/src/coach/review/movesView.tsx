import type { Signal } from "@preact/signals";
import { statusOf } from "../../game/game";
import type { View } from "../../game/screen/state";
import type { Asked } from "../../platform/api/asking";
import type { Analysis } from "../../platform/api/types";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { Places } from "../explanation";
import { oddsTrouble } from "../odds";
import { pageOf } from "../pages";
import { CloseButton, ListButton, Transport } from "./controls";
import { wasteKindsOf } from "./costs";
import type { Finding } from "./findings";
import { inRow, secondsText, techniqueText, verdictText } from "./labels";
import type { Playhead } from "./playhead";
import type { Reviewed } from "./reviewing";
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

function detailOf({ game, review }: Reviewed, turn: Turn, finding?: Finding): string {
  if (finding?.safe) return t("ticked-was-safe");
  if (finding?.betterGuess) return t("better-guess-existed");
  const time = turn.thinkingMs > 0 && t("thinking-time", { seconds: secondsText(turn.thinkingMs) });
  const isWasted = wasteKindsOf(game.board).some((kind) => review.waste[kind].includes(turn.index));
  return inRow(isWasted ? t("wasted-click") : techniqueText(turn), time);
}

/** The game move by move, along its timeline. */
export function movesView({ reviewed, head, finding, showOdds, odds }: Shown): View {
  const { turns, game } = reviewed;
  const [at, playing] = [Math.min(head.at.value, turns.length), head.playing.value];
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
        <b>{label}</b> {oddsTrouble(odds) ?? (turn && detailOf(reviewed, turn, finding))}
        <Places marks={overlay?.marks} grid={game.grid} />
      </p>
    ),
    aside: (
      <>
        <Button disabled={!turn} onClick={() => head.go("why")}>
          {t("why")}
        </Button>
        <Legend turns={turns} />
        <Timeline
          head={head}
          count={turns.length}
          turns={turns}
          name={t("timeline")}
          label={label}
        />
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
        <ListButton head={head} to="summary" />
        <Transport head={head} count={turns.length} />
        <Button
          icon="odds"
          label={t("odds")}
          pressed={showOdds.value}
          onClick={() => {
            showOdds.value = !showOdds.value;
          }}
        />
        <CloseButton asIcon />
      </>
    ),
  };
}
