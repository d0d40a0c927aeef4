import { play } from "../engine/rules";
import { closedGrid } from "../engine/symbols";
import type { Game } from "../platform/storage/schemas";
import { movesOf, newGame } from "./game";

/** The device plays by classic's rules alone, and needs every move. */
export const canGoOn = ({ status, board, forgotten }: Game) =>
  status === "lost" && board.kind === "classic" && !forgotten;

/** A lost game as it was before the mine. It is practice, since every mine has been shown. */
export function goneOn({ board, result, log, elapsed, tooDense, toBeat }: Game): Game {
  const mines = result?.mines ?? [];
  const kept = log.slice(0, -1);
  const { grid, opened } = play({ ...board, mines }, closedGrid(board), movesOf(kept));
  const position = { mines, log: kept, confirmed: kept.length, grid, opened, elapsed, tooDense };
  return newGame(board, { ...position, toBeat, referee: "device", practice: true });
}
