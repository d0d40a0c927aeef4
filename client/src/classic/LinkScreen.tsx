import { useLayoutEffect, useMemo } from "preact/hooks";
import { timeToBeat } from "../challenge/share";
import { Round } from "../daily/Round";
import { useToday } from "../daily/useToday";
import { OpenFileButton } from "../files/OpenFileButton";
import { isOver, isUnderWay, newGame } from "../game/game";
import { type GameKey, games } from "../game/games";
import { reviewAt } from "../game/screen/reviewRoute";
import { useScreenState } from "../game/screen/state";
import { SAVED_GAME } from "../game/stored";
import { fetchBoard } from "../platform/api/boards";
import { isRefusal } from "../platform/api/call";
import type { Board } from "../platform/api/types";
import { canBeFinished } from "../platform/dates";
import { navigate, route } from "../platform/router";
import { currentDate, todaySlot } from "../platform/today";
import { t } from "../platform/words/words";
import { dateText } from "../ui/format";
import { useAnswer } from "../ui/hooks";
import { Obstacle } from "../ui/Obstacle";
import { FreeGame } from "./FreeGame";

/** A board from a link, the calendar or a file. */
export function LinkScreen({ name: id }: { name: string }) {
  if (/^\d{4}-\d\d-\d\d$/.test(id)) return <Dated date={id} />;
  return SAVED_GAME.keys.test(`link:${id}`) ? <Linked id={id} /> : refusal(t("unknown-board"));
}

const refusal = (text: string) => <Obstacle title={t("cannot-open-board")} text={text} />;

/** Back or a reload into a review. Practice comes after the round, and so has the first claim. */
function opensOnReviewOfRound(date: string): boolean {
  const hasEnded = (key: GameKey) => {
    const game = games.queue(key).slot.read();
    return game !== null && isOver(game);
  };
  return reviewAt() !== null && hasEnded(`round:${date}`) && !hasEnded(`link:${date}`);
}

function Dated({ date }: { date: string }) {
  const { settled, error } = useToday();
  // Looked up once, so that a round which ends here stays on the screen.
  const begun = useMemo(() => games.queue(`round:${date}`).slot.read(), [date]);
  const isReviewed = useMemo(() => opensOnReviewOfRound(date), [date]);
  const saved = todaySlot.current.value;
  const today = currentDate();
  const isToday = settled && saved && date === today && !isUnderWay(begun);
  useLayoutEffect(() => {
    if (isToday) navigate("/", true);
  }, [isToday]);
  if (!settled || isToday) return null;
  if (!saved) return refusal(error?.message ?? t("unreachable"));
  // Practice would show the mines of a round that still counts.
  if (begun && (isReviewed || (isUnderWay(begun) && canBeFinished(date, today)))) {
    const leave = date === today ? undefined : () => navigate("/");
    return <Round board={begun.board} today={saved} onNewBoard={leave} />;
  }
  return date > today ? refusal(t("not-out-yet")) : <Linked id={date} />;
}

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
