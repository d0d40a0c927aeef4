import { openReplay } from "../coach/replayRoute";
import type { Game } from "../storage/schemas";
import { Button } from "../ui/Button";
import { clockText } from "../ui/format";
import { copyText, shareText } from "../ui/sharing";
import { useTick } from "../ui/useTick";
import { words as common } from "../words/common";
import { words } from "../words/daily";
import { dailyStatistics, resultsSlot } from "./results";
import { shareTextOf } from "./share";

function Countdown({ to }: { to: number }) {
  return <b role="timer">{useTick(() => clockText(to - Date.now()))}</b>;
}

export function Outcome({ game, nextAt }: { game: Game; nextAt: number | null }) {
  const { board, status, opened } = game;
  const { streak } = dailyStatistics(resultsSlot.current.value ?? {}, board.id);
  return (
    <>
      <p class={`figure outcome ${status}`}>
        <b>{status === "won" ? words.won : words.lost}</b>
        {words.openedOf(opened, board.width * board.height - board.mine_count)}
      </p>
      <p class="figure">
        <b>{streak}</b> {words.streak}
      </p>
      {nextAt !== null && (
        <p class="figure">
          <Countdown to={nextAt} /> {words.nextBoard}
        </p>
      )}
    </>
  );
}

export function Sharing({ game }: { game: Game }) {
  const text = shareTextOf(game, location.origin);
  return (
    <>
      <Button kind="primary" icon="share" onClick={() => shareText(text, words.copied)}>
        {words.share}
      </Button>
      <Button onClick={() => copyText(text, words.copied)}>{words.copy}</Button>
      <Button onClick={openReplay}>{common.review}</Button>
    </>
  );
}
