import { useLayoutEffect, useMemo } from "preact/hooks";
import { rivalOf } from "../challenge/friend";
import { useInvitation } from "../challenge/Invitation";
import { isChallengeName, keepChallenge } from "../challenge/keeping";
import { readChallenge } from "../challenge/link";
import { DatedRound } from "../daily/DatedRound";
import { OpenFileButton } from "../files/openFile";
import { type Game, newGame } from "../game/game";
import { games } from "../game/games";
import { reviewAt } from "../game/screen/reviewRoute";
import { useScreenState } from "../game/screen/state";
import { SAVED_GAME } from "../game/stored";
import { fetchBoard } from "../platform/api/boards";
import { isRefusal } from "../platform/api/call";
import type { Board } from "../platform/api/types";
import { navigate, route } from "../platform/router";
import { t } from "../platform/words/words";
import { dateText } from "../ui/format";
import { useAnswer } from "../ui/hooks";
import { Obstacle } from "../ui/Obstacle";
import { FreeGame } from "./FreeGame";

/** A board from a link, the calendar or a file. */
export function LinkScreen({ name }: { name: string }) {
  if (!name || isChallengeName(name)) return <Challenged name={name} />;
  if (/^\d{4}-\d\d-\d\d$/.test(name))
    return (
      <DatedRound date={name}>
        <Linked id={name} />
      </DatedRound>
    );
  return SAVED_GAME.keys.test(`link:${name}`) ? <Linked id={name} /> : refusal(t("unknown-board"));
}

const refusal = (text: string) => <Obstacle title={t("cannot-open-board")} text={text} />;

/**
 * The path names the saved game, since a review takes the fragment. The challenge stays in the
 * address beside it, for "Open in browser" from a chat app, which has other storage.
 */
function Challenged({ name }: { name: string }) {
  const text = route.value.hash.slice(1);
  const isGiven = !name || (text !== "" && reviewAt() === null);
  const link = useMemo(() => (isGiven ? readChallenge(text) : null), [isGiven, text]);
  useLayoutEffect(() => {
    if (link && typeof link === "object") navigate(`${keepChallenge(link)}#${link.text}`, true);
  }, [link]);
  if (typeof link === "string") return refusal(t(`link-${link}`));
  const saved = name && games.queue(`link:${name}`).slot.current.value;
  if (saved) return <Practice name={name} board={saved.board} layout={saved.layout} />;
  return link ? null : refusal(t("link-gone"));
}

/** The server knows the board by this id. */
function Linked({ id }: { id: string }) {
  const saved = useMemo(() => games.queue(`link:${id}`).slot.read()?.board, [id]);
  const { answer, error, offline } = useAnswer(saved ? null : id, () => fetchBoard(id));
  const board = saved ?? answer;
  if (board) return <Practice name={board.id} board={board} layout={null} />;
  if (error) return refusal(isRefusal(error, "unknown-board") ? t("unknown-board") : error.message);
  return offline ? refusal(t("unreachable")) : null;
}

/** Another try from the friend's game is the player's own. */
const playOwn = (next: Game) => navigate(games.keep({ ...next, origin: { kind: "link" } }));

function Practice(props: { name: string; board: Board; layout: Game["layout"] }) {
  const { name, board, layout } = props;
  const state = useScreenState(games.queue(`link:${name}`), () =>
    newGame(board, { kind: "link" }, layout),
  );
  const { session } = state;
  const [, beat] = /^#beat=(\d{1,9})(?!\d)/.exec(route.value.hash) ?? [];
  useLayoutEffect(() => {
    const rival = { ms: Number(beat) };
    if (beat) session.queue.save({ ...session.stored(), origin: { kind: "link", rival } });
  }, [beat, session]);

  const game = session.game.value;
  const isFriends = game.origin.kind === "recording";
  const isChallenge = isChallengeName(name) || rivalOf(game) !== undefined;
  const { width, height, mine_count: mines } = board;
  const title =
    board.kind === "daily" && board.id
      ? dateText(board.id, { dateStyle: "medium" })
      : t("board-size", { width, height, mines });
  const kind = t(
    isFriends ? "challenge-their-game" : isChallenge ? "title-challenge" : "title-practice",
  );
  return (
    <FreeGame
      state={state}
      heading={
        <h1>
          {title} <small>{kind}</small>
        </h1>
      }
      more={<OpenFileButton />}
      invitation={useInvitation(session, isChallenge)}
      onAgain={isFriends ? playOwn : undefined}
    />
  );
}
