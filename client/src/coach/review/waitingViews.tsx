// What a review shows until the server's verdicts come: the game itself, which needs no network.
import { type FinishedGame, statusOf } from "../../game/game";
import type { View } from "../../game/screen/state";
import type { Asked } from "../../platform/api/asking";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import { Places } from "../explanation";
import { pageOf } from "../pages";
import { CloseButton, DownloadButton, Transport } from "./controls";
import type { Frame } from "./frames";
import type { Playhead } from "./playhead";
import { Timeline } from "./Timeline";
import { waitingText } from "./whyView";

interface Waiting {
  game: FinishedGame;
  frames: Frame[];
  head: Playhead;
  /** The request for the review. */
  asked: Asked<unknown>;
}

function unjudgedMovesView({ game, frames, head, asked }: Waiting): View {
  const at = Math.min(head.at.value, frames.length);
  const frame = frames[at];
  const label = frame
    ? t("move-label", {
        move: at + 1,
        moves: frames.length,
        verdict: t(`played-${frame.move.action}`),
      })
    : t(`end-${statusOf(game)}`);
  const overlay = frame && { ...pageOf(label, ["move", [frame.move]]), grid: frame.grid };
  return {
    overlay,
    note: (
      <p class="caption" aria-live={head.playing.value ? "off" : undefined}>
        <b>{label}</b> {waitingText(asked)}
        <Places marks={overlay?.marks} grid={game.grid} />
      </p>
    ),
    aside: <Timeline head={head} count={frames.length} name={t("timeline")} label={label} />,
    actions: (
      <>
        <Transport head={head} count={frames.length} />
        <CloseButton asIcon />
      </>
    ),
  };
}

export function waitingView(waiting: Waiting): View {
  const { game, frames, head, asked } = waiting;
  if (frames.length && head.part.value === "moves") return unjudgedMovesView(waiting);
  const isHeldUp = asked.slow || asked.offline || asked.error;
  return {
    note: (
      <>
        {waitingText(asked)} {isHeldUp && <DownloadButton game={game} />}
      </>
    ),
    actions: (
      <>
        {isHeldUp && frames.length > 0 && (
          <Button kind="primary" icon="play" once onClick={() => head.watch("moves")}>
            {t("replay")}
          </Button>
        )}
        <CloseButton />
      </>
    ),
  };
}
