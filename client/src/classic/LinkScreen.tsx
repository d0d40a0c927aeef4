import { useEffect, useMemo } from "preact/hooks";
import { api, Refusal } from "../api/api";
import type { Board } from "../api/types";
import { useToday } from "../daily/useToday";
import { isStarted, newGame } from "../play/game";
import { Session } from "../play/session";
import { linkSlot } from "../storage/games";
import { dateText } from "../ui/format";
import { Link, navigate } from "../ui/router";
import { useAnswer } from "../ui/useAnswer";
import { useSession } from "../ui/useSession";
import { words } from "../words/classic";
import { words as common } from "../words/common";
import { markSeen } from "./records";
import { Table } from "./Table";

/** A board from a link, the calendar or a file. It never touches the records. */
export function LinkScreen({ id }: { id: string }) {
  return /^\d{4}-\d\d-\d\d$/.test(id) ? <PastDaily date={id} /> : <Linked id={id} />;
}

function PastDaily({ date }: { date: string }) {
  const { today, error, offline } = useToday();
  const isToday = today?.date === date;
  useEffect(() => {
    if (isToday) navigate("/", true);
  }, [isToday]);
  if (!today || isToday)
    return <Obstacle text={error?.message ?? (offline ? common.unreachable : "")} />;
  return date > today.date ? <Obstacle text={words.notOutYet} /> : <Linked id={date} />;
}

function Linked({ id }: { id: string }) {
  const saved = useMemo(() => linkSlot(id).read()?.board, [id]);
  const { answer, error, offline } = useAnswer(saved ? null : id, () => api.board(id));
  const board = saved ?? answer;
  if (board) return <Practice board={board} />;
  if (error instanceof Refusal && error.code === "unknown-board")
    return <Obstacle text={words.unknownBoard} />;
  return <Obstacle text={error?.message ?? (offline ? common.unreachable : "")} />;
}

function Practice({ board }: { board: Board }) {
  const session = useSession(() => new Session(linkSlot(board.id), newGame(board, true)));
  const started = isStarted(session.game.value);
  useEffect(() => {
    if (started) markSeen(board.id);
  }, [started, board.id]);
  const isDaily = board.kind === "daily";
  return (
    <div class="screen classic">
      <div class="heading">
        <h1>
          {isDaily
            ? dateText(board.id, { dateStyle: "long" })
            : words.boardTitle(board.width, board.height, board.mine_count)}
        </h1>
        <span class="chip">{words.practice}</span>
      </div>
      <Table session={session} />
    </div>
  );
}

function Obstacle({ text }: { text: string }) {
  if (!text) return null;
  return (
    <div class="obstacle">
      <h1>{words.cannotOpenBoard}</h1>
      <p role="alert">{text}</p>
      <Link href="/" class="button primary">
        {words.playToday}
      </Link>
    </div>
  );
}
