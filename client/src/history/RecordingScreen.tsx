import { useMemo } from "preact/hooks";
import { FreeGame } from "../classic/FreeGame";
import { type GameRecord, gameOf } from "../game/record";
import { useScreenState } from "../game/screen/useScreenState";
import { unsavedQueue } from "../game/unsaved";
import "../ui/obstacle.css";
import { OpenFileButton } from "../files/OpenFileButton";
import { keptRecording } from "../files/recordings";
import { t } from "../platform/words/words";

/** A recorded game at the table, where nothing that is done counts. */
export function RecordingScreen({ name: id }: { name: string }) {
  const record = useMemo(() => keptRecording(id), [id]);
  if (record) return <Recorded record={record} />;
  return (
    <div class="obstacle">
      <h1>{t("title-recording")}</h1>
      <p role="alert">{t("recording-gone")}</p>
      <OpenFileButton />
    </div>
  );
}

function Recorded({ record }: { record: GameRecord }) {
  const queue = useMemo(() => unsavedQueue(gameOf(record)), [record]);
  const state = useScreenState(queue, () => gameOf(record));
  const isRecorded = state.session.game.value.id === record.id;
  const { width, height, mine_count: mines } = record.board;
  const heading = (
    <h1>
      {t("board-size", { width, height, mines })}{" "}
      <small>{t(isRecorded ? "title-recording" : "title-practice")}</small>
    </h1>
  );
  return <FreeGame state={state} heading={heading} more={<OpenFileButton />} />;
}
