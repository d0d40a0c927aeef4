// The screen of a game that has an address of its own: /game/<id>.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { CoachedScreen } from "../coach/CoachedScreen";
import { roundOn, stillCounts } from "../daily/rounds";
import { canGoOn, goneOn, retryOf } from "../game/again";
import {
  type Game,
  hasShownCells,
  isOver,
  isUnderWay,
  newGame,
  statusOf,
  withNote,
} from "../game/game";
import { games, pathOf } from "../game/games";
import { openReview } from "../game/screen/reviewRoute";
import { type ScreenState, useScreenState } from "../game/screen/state";
import { SAVED_GAME } from "../game/stored";
import { navigate, renameScreen, route } from "../platform/router";
import { store } from "../platform/storage/store";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { racePathIn } from "../races/link/link";
import { Button } from "../ui/Button";
import { useAnswer } from "../ui/hooks";
import { Obstacle } from "../ui/Obstacle";
import { FreeGame } from "./FreeGame";
import { GameHeading } from "./GameHeading";

/** `name` is the game's id. */
export const SavedGame = ({ name }: { name: string }) => <GameAt id={name} />;

/** For what `games.find` gave. A new game is saved at its first move, and then gets its address. */
export function OwnGame({ game }: { game: Game }) {
  const { id } = game;
  const isNew = game.savedAt === 0;
  const isSaved = !isNew || games.queue(`game:${id}`).slot.current.value !== null;
  const { path } = route.value;
  useLayoutEffect(() => {
    if (isSaved && path !== pathOf(id)) renameScreen(pathOf(id));
  }, [isSaved, path, id]);
  return <GameAt key={id} id={id} unsaved={isNew ? game : undefined} isFromLink />;
}

/** The address of the date's round or the level's board on which a game is under way. */
function boardPathOf(id: string): string | undefined {
  const isIt = (game?: Game) => game?.id === id && !isOver(game);
  const [slot] = store.all(SAVED_GAME).find(([, it]) => isIt(it) || isIt(it.replaced)) ?? [];
  const [place, name] = slot?.key.split(":") ?? [];
  if (place === "round") return `/b/${name}`;
  return place === "classic" ? `/classic/${name}` : undefined;
}

const cannotShow = (text: string) => <Obstacle title={t("history-cannot-replay")} text={text} />;

function GameAt(props: { id: string; unsaved?: Game; isFromLink?: boolean }) {
  const { id, unsaved, isFromLink = false } = props;
  const all = games.archive.all.value;
  const summary = all?.get(id);
  const held = games.queue(`game:${id}`).slot.current.value;
  const isErased = held && isOver(held) && all && !summary;
  const game = (!isErased && held) || (summary ? null : unsaved);

  const toRecall = !game && summary?.hasMoves ? `${id} ${summary.at}` : null;
  const { answer: isRecalled } = useAnswer(toRecall, () => games.recall(id));
  // A race's link stays in its game's address, which a chat app may hand to another browser.
  const racePath = all && !summary ? racePathIn(location.href) : null;
  const elsewhere = game ? null : (boardPathOf(id) ?? racePath);
  useLayoutEffect(() => {
    if (elsewhere) navigate(elsewhere, true);
  }, [elsewhere]);

  if (game && showsOpenRound(game)) {
    return <Obstacle title={t("cannot-open-board")} text={t("history-round-first")} />;
  }
  if (game) return <Playing first={game} isFromLink={isFromLink} />;
  if (elsewhere || !all || (toRecall && isRecalled === undefined)) return null;
  if (!summary) return cannotShow(t("history-no-game"));
  return cannotShow(
    t(summary.status === "abandoned" ? "history-was-given-up" : "history-no-moves"),
  );
}

/** A merge can bring a second game on a date's board, which would give away the round's mines. */
function showsOpenRound({ board }: Game): boolean {
  const round = board.kind === "daily" && board.id ? roundOn(board.id) : null;
  return round !== null && stillCounts(round);
}

/** Another try is practice, with an address of its own. A first try stays under Games to finish. */
function playAgain({ session }: ScreenState, next: Game): void {
  const { queue } = session;
  const game = session.stored();
  if (!hasShownCells(game)) {
    if (queue.slot.read()) queue.save({ ...next, id: game.id });
    queue.send();
    return;
  }
  const isRefused = queue.refusal.peek() !== null;
  const givesUp = isUnderWay(game) && (isRefused || game.origin.kind === "retry");
  const origin = next.origin.kind === "retry" ? { ...next.origin, level: undefined } : next.origin;
  navigate(games.keep({ ...next, origin }), givesUp);
  if (isRefused) queue.save(withNote(game, "refused"));
  if (givesUp) games.giveUp(game.id);
}

/**
 * What a screen holds while the game's slot is empty. Another tab empties it by ending the game, so
 * a saved game's old moves must not stand in: leaving the screen would save them again.
 */
function blankFor(game: Game): Game {
  const isSaved = game.savedAt !== 0;
  return isSaved ? { ...newGame(game.board, game.origin, game.layout), id: game.id } : game;
}

function Playing({ first, isFromLink }: { first: Game; isFromLink: boolean }) {
  const state = useScreenState(games.queue(`game:${first.id}`), () => blankFor(first));
  const game = state.session.game.value;
  const isLookingBack = useMemo(() => isOver(first) && !isFromLink, [first.id]);
  const history = games.archive.history.value?.summaries;
  const past = isLookingBack ? history?.find(({ id }) => id === game.id) : undefined;
  const heading = <GameHeading game={game} past={past} leadsBack={!isFromLink} />;

  const isTodays = game.board.kind === "daily" && game.board.id >= currentDate();
  if (isTodays && isOver(game)) return <TodaysBoard state={state} heading={heading} />;
  const again = (next: Game) => playAgain(state, next);
  // Closing the review leaves the game, so the menu offers what its ending would.
  const more = (
    <>
      {past && (
        <Button icon="undo" onClick={() => again(retryOf(game))}>
          {t("retry")}
        </Button>
      )}
      {past && canGoOn(game) && (
        <Button icon="play" onClick={() => again(goneOn(game))}>
          {t("go-on")}
        </Button>
      )}
    </>
  );
  return <FreeGame state={state} heading={heading} more={more} onAgain={again} />;
}

/** It has one round, and so no Retry. */
function TodaysBoard({ state, heading }: { state: ScreenState; heading: ComponentChildren }) {
  return (
    <CoachedScreen
      state={state}
      bar={(counter) => (
        <>
          <div class="heading">{heading}</div>
          {counter}
        </>
      )}
      note={t(`ended-${statusOf(state.session.game.value)}`)}
      actions={
        <Button once onClick={openReview}>
          {t("review")}
        </Button>
      }
      onStartAfresh={() => {}}
    />
  );
}
