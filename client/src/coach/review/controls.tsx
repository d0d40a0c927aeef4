// The buttons that the parts of a review share.
import type { FinishedGame } from "../../game/game";
import { downloadBoard } from "../../game/screen/downloadBoard";
import { closeReview } from "../../game/screen/reviewRoute";
import { t } from "../../platform/words/words";
import { Button } from "../../ui/Button";
import type { Playhead } from "./playhead";

/** Back to the list that led here. */
export function ListButton({ head, to }: { head: Playhead; to: "summary" | "speed" }) {
  const label = t(to === "speed" ? "speed" : "summary");
  return <Button icon="list" label={label} once onClick={() => head.go(to)} />;
}

export function CloseButton({ asIcon }: { asIcon?: boolean }) {
  return asIcon ? (
    <Button icon="close" label={t("close-review")} once onClick={closeReview} />
  ) : (
    <Button once onClick={closeReview}>
      {t("close-review")}
    </Button>
  );
}

/** Back, play and forward, through `count` moves. */
export function Transport({ head, count }: { head: Playhead; count: number }) {
  const [at, playing] = [Math.min(head.at.value, count), head.playing.value];
  return (
    <>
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
        onClick={() => (playing ? head.seek(at) : head.play(at % count))}
      />
      <Button
        icon="next"
        label={t("next-move")}
        disabled={at === count}
        onClick={() => head.seek(at + 1)}
      />
    </>
  );
}

/** Others may still be playing a daily round's board, so that one is not offered. */
export function DownloadButton({ game }: { game: FinishedGame }) {
  if (game.origin.kind === "daily") return null;
  return (
    <Button kind="link" onClick={() => downloadBoard(game)}>
      {t("download-board")}
    </Button>
  );
}
