// The player's own games on a race's board: which one is their run, and which one a link leads to.
import { savedGamesIn } from "../game/archive/seen";
import { isWonOrLost } from "../game/archive/summary";
import { clicksOf, type FinishedGame, type Game, isOver, isStarted, newGame } from "../game/game";
import { games } from "../game/games";
import { boardOf, type Course, courseOf, gradedBoardOf, playOn } from "./course";
import { emptyRace, joinRaces, type Race, raceInOrigin, raceOf } from "./race";
import { races } from "./races";
import { keyOf } from "./stored";

/** A race, and how far the player is in it. */
export interface Entered {
  race: Race;
  hasFinished: boolean;
  /** The game of their run, if the history still has its moves. */
  firstGame?: FinishedGame;
  /** The earliest game on the board that they have begun and not finished. */
  underWay?: Game;
}

/** A game that the server referees has no layout until it ends, but its numbers give it away. */
function isOnCourse(game: Game, course: Course): boolean {
  const { board, layout, grid } = game;
  if (layout) return keyOf(courseOf({ board, layout })) === keyOf(course);
  const { width, height, mine_count, kind } = boardOf(course);
  const isAlike = board.width === width && board.height === height && board.kind === kind;
  if (!isAlike || board.mine_count !== mine_count || !/\d/.test(grid.join())) return false;
  const answered = clicksOf({ ...game, log: game.log.slice(0, game.answered) });
  const moves = answered.filter(({ isDead }) => !isDead);
  return playOn(course, moves).grid.join() === grid.join();
}

/** Adds `news` to the race that the device has, together with what the player's games know. */
export async function enterRace(news: Race): Promise<Entered> {
  const { course } = news;
  const finished = (await games.on({ layout: course.layout })).filter(
    ({ summary, game }) =>
      isWonOrLost(summary) &&
      summary.standing !== "someone-else" &&
      (!game || isOnCourse(game, course)),
  );
  const first = finished.find(({ game }) => game);
  const own =
    first?.game && isOver(first.game)
      ? raceOf(first.game, first.summary.standing !== "counts")
      : emptyRace(course);
  const inOrigins = finished.flatMap(({ game }) => (game ? [raceInOrigin(game, course)] : []));
  const race = await races.add([own, ...inOrigins].reduce(joinRaces, news));
  const firstGame = finished.find(({ summary }) => summary.id === race.tries[0]?.gameId)?.game;
  const [underWay] = savedGamesIn(games.store)
    .filter((game) => isStarted(game) && !isOver(game) && isOnCourse(game, course))
    .sort((a, b) => a.savedAt - b.savedAt);
  return {
    race,
    hasFinished: finished.length > 0 || race.tries.length > 0,
    firstGame: firstGame && isOver(firstGame) ? firstGame : undefined,
    underWay,
  };
}

/** A game that has not begun. It is not saved until its first move. */
export function gameToStart(course: Course): Promise<Game> {
  return games.find(newGame(gradedBoardOf(course), { kind: "challenge" }, course.layout));
}
