import { useLayoutEffect, useMemo } from "preact/hooks";
import { timeToBeat } from "../challenge/share";
import { DatedRound } from "../daily/DatedRound";
import { OpenFileButton } from "../files/OpenFileButton";
import { newGame } from "../game/game";
import { games } from "../game/games";
import { useScreenState } from "../game/screen/state";
import { SAVED_GAME } from "../game/stored";
import { fetchBoard } from "../platform/api/boards";
import { isRefusal } from "../platform/api/call";
import type { Board } from "../platform/api/types";
import { route } from "../platform/router";
import { t } from "../platform/words/words";
import { dateText } from "../ui/format";
import { useAnswer } from "../ui/hooks";
import { Obstacle } from "../ui/Obstacle";
import { FreeGame } from "./FreeGame";

/** A board from a link, the calendar or a file. */
export function LinkScreen({ name: id }: { name: string }) {
  if (/^\d{4}-\d\d-\d\d$/.test(id))
    return (
      <DatedRound date={id}>
        <Linked id={id} />
      </DatedRound>
    );
  return SAVED_GAME.keys.test(`link:${id}`) ? <Linked id={id} /> : refusal(t("unknown-board"));
}

const refusal = (text: string) => <Obstacle title={t("cannot-open-board")} text={text} />;

function Linked({ id }: { id: string }) {
  const saved = useMemo(() => games.queue(`link:${id}`).slot.read()?.board, [id]);
  const { answer, error, offline } = useAnswer(saved ? null : id, () => fetchBoard(id));
  const board = saved ?? answer;
  if (board) return <Practice board={board} />;
  if (error) return refusal(isRefusal(error, "unknown-board") ? t("unknown-board") : error.message);
  return offline ? refusal(t("unreachable")) : null;
}

function Practice({ board }: { board: Board }) {
  const state = useScreenState(games.queue(`link:${board.id}`), () =>
    newGame(board, { kind: "link" }),
  );
  const { session } = state;
  const ms = timeToBeat(route.value.hash);
  useLayoutEffect(() => {
    if (ms !== null)
      session.queue.save({ ...session.stored(), origin: { kind: "link", rival: { ms } } });
  }, [ms, session]);

  const { width, height, mine_count: mines } = board;
  const title =
    board.kind === "daily"
      ? dateText(board.id, { dateStyle: "medium" })
      : t("board-size", { width, height, mines });
  return (
    <FreeGame
      state={state}
      heading={
        <h1>
          {title} <small>{t("title-practice")}</small>
        </h1>
      }
      more={<OpenFileButton />}
    />
  );
}
