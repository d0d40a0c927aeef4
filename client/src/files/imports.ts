// Boards and recordings from elsewhere become saved games like any other.
import { analysisPath } from "../coach/positions";
import { gradeOf } from "../engine/grading";
import { bestStart } from "../engine/start";
import { closedGrid } from "../engine/symbols";
import { minesInFile } from "../game/boardFile";
import { isOver, layoutRows, minesIn, newGame } from "../game/game";
import { games } from "../game/games";
import { classicBoard } from "../game/levels";
import { moveOf } from "../game/log";
import { withPosition } from "../game/referees/answers";
import { api } from "../platform/api/api";
import { importBoard } from "../platform/api/boards";
import { readRecording } from "../platform/api/recordings";
import { t } from "../platform/words/words";

export interface Opened {
  path: string;
  remark?: string;
}

/** The server checks and grades the board. The device referees, since it has the mines. */
export async function keepBoardFile(file: File): Promise<Opened> {
  const board = await importBoard(file);
  const layout = layoutRows({ ...board, mines: await minesInFile(file) });
  return { path: games.keep(await games.find(newGame(board, { kind: "imported" }, layout))) };
}

/** It needs no server. Returns the game's address. */
export async function keepLayout(rows: string[]): Promise<string> {
  const layout = minesIn(rows);
  const board = classicBoard({ ...layout, mine_count: layout.mines.length });
  const start = bestStart(layout);
  const grade = start && gradeOf(layout, start);
  const graded = { ...board, start, grade, no_guess: grade !== null };
  const fresh = newGame(graded, { kind: "imported" }, rows);
  return games.keep(await games.find(fresh));
}

/** It opens on its review or, if it stops before the end, on its last position. */
export async function keepRecording(file: Blob): Promise<Opened> {
  const { board, clicks } = await readRecording(file);
  const position = await api.moves(board.id, closedGrid(board), clicks.map(moveOf));
  const game = withPosition({ ...newGame(board, { kind: "recording" }), log: clicks }, position);
  if (!isOver(game))
    return { path: analysisPath(game.grid, board.mine_count), remark: t("recording-unfinished") };
  return { path: `${games.keep(game)}#review` };
}
