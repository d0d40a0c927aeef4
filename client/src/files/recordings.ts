// A recording becomes a saved game like any other, whose origin keeps it out of the history.
import { analysisPath } from "../coach/analysisLink";
import { closedGrid } from "../engine/symbols";
import { isOver, newGame } from "../game/game";
import { games } from "../game/games";
import { moveOf } from "../game/log";
import { withPosition } from "../game/referees/answers";
import { api } from "../platform/api/api";
import { type RecordingFormat, readRecording } from "../platform/api/recordings";

/** Where to see it: its review or, if it stops before the end, its last position. */
export async function keepRecording(file: Blob, format: RecordingFormat) {
  const { board, clicks } = await readRecording(file, format);
  const position = await api.moves(board.id, closedGrid(board), clicks.map(moveOf));
  const game = withPosition({ ...newGame(board, { kind: "recording" }), log: clicks }, position);
  if (!isOver(game)) return { path: analysisPath(game.grid, board.mine_count), isFinished: false };
  games.keep(game);
  return { path: `/recording/${game.id}#review`, isFinished: true };
}
