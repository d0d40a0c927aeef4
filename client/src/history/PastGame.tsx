import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { FreeGame } from "../classic/FreeGame";
import { readRecord } from "../game/archive/archive";
import type { Result } from "../game/archive/historyKinds";
import { type GameRecord, gameOf } from "../game/record";
import { GameScreen } from "../game/screen/GameScreen";
import { openReview } from "../game/screen/reviewRoute";
import { useScreenState } from "../game/screen/useScreenState";
import { unsavedQueue } from "../game/unsaved";
import { Link } from "../platform/router";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Obstacle } from "../ui/Obstacle";
import { gameText, whenText } from "./texts";

/** A game of the history at the table, where nothing that is done counts. */
export function PastGame({ result }: { result?: Result }) {
  const record = useMemo(() => {
    const read = signal<GameRecord | null | "reading">(result ? "reading" : null);
    if (result) {
      void readRecord(store, result).then((found) => {
        read.value = found;
      });
    }
    return read;
  }, [result?.id]).value;
  if (record === "reading") return null;
  if (result && record) return <Replayed result={result} record={record} />;
  const text = t(result ? "history-no-moves" : "history-no-game");
  return <Obstacle title={t("history-cannot-replay")} text={text} />;
}

function Replayed({ result, record }: { result: Result; record: GameRecord }) {
  const queue = useMemo(() => unsavedQueue(gameOf(record)), [record]);
  const state = useScreenState(queue, () => gameOf(record));
  const { id } = state.session.game.value;
  const heading = (
    <h1>
      {gameText(result)} <small>{id === record.id ? whenText(result) : t("title-practice")}</small>
    </h1>
  );
  const toHistory = (
    <Link href="/history" class="button">
      {t("title-history")}
    </Link>
  );
  const isTodays = result.date !== null && result.date >= currentDate();
  if (!isTodays) return <FreeGame state={state} heading={heading} more={toHistory} />;
  // Today's board has one round, and so no Retry.
  return (
    <GameScreen
      state={state}
      bar={(counter) => (
        <>
          <div class="heading">{heading}</div>
          {counter}
        </>
      )}
      note={t(`ended-${record.status}`)}
      actions={
        <>
          <Button once onClick={openReview}>
            {t("review")}
          </Button>
          {toHistory}
        </>
      }
      onStartAfresh={() => {}}
    />
  );
}
