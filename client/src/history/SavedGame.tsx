import { FreeGame } from "../classic/FreeGame";
import { OpenFileButton } from "../files/openFile";
import type { Game } from "../game/game";
import { games } from "../game/games";
import type { Queue } from "../game/queue";
import { useScreenState } from "../game/screen/state";
import { SAVED_GAME } from "../game/stored";
import { t } from "../platform/words/words";
import { BackHeading, PastGame, playAgain } from "./PastGame";
import { boardText } from "./texts";

const queueOf = (name: string) =>
  SAVED_GAME.keys.test(`game:${name}`) ? games.queue(`game:${name}`) : null;

/** A game with an address of its own. Once it has been cleared away, the history has it. */
export function SavedGame({ name }: { name: string }) {
  const queue = queueOf(name);
  const game = queue?.slot.current.value;
  return queue && game ? <Saved queue={queue} first={game} /> : <PastGame name={name} />;
}

export function Recording({ name }: { name: string }) {
  if (queueOf(name)?.slot.current.value) return <SavedGame name={name} />;
  return (
    <div class="obstacle">
      <h1>{t("title-recording")}</h1>
      <p role="alert">{t("recording-gone")}</p>
      <OpenFileButton />
    </div>
  );
}

function Saved({ queue, first }: { queue: Queue; first: Game }) {
  const state = useScreenState(queue, () => first);
  const { board, origin } = state.session.game.value;
  const isRecording = origin.kind === "recording";
  const heading = (
    <BackHeading
      title={boardText(board, board.kind === "daily" ? board.id : null)}
      detail={t(isRecording ? "title-recording" : "title-practice")}
    />
  );
  const onAgain = isRecording ? playAgain : undefined;
  return <FreeGame state={state} heading={heading} more={<OpenFileButton />} onAgain={onAgain} />;
}
