// Opened recordings stay with their tab, through a reload, and apart from the player's own games.

import { analysisPath } from "../coach/analysisLink";
import { closedGrid } from "../engine/symbols";
import { newGame } from "../game/game";
import type { GameRecord } from "../game/record";
import { api } from "../platform/api/api";
import { type RecordingFormat, readRecording } from "../platform/api/recordings";
import { Disk } from "../platform/storage/disk";

const tab = new Disk(() => sessionStorage);

export function keptRecording(id: string): GameRecord | null {
  return JSON.parse(tab.read(`recording:${id}`) ?? "null");
}

/** Where to see it: its review or, if it stops before the end, its last position. */
export async function keepRecording(file: Blob, format: RecordingFormat) {
  const { board, moves } = await readRecording(file, format);
  const untimed = moves.map(({ ms, ...move }) => move);
  const { grid, status, result } = await api.moves(board.id, closedGrid(board), untimed);
  if (status === "playing" || !result) {
    return { path: analysisPath(grid, board.mine_count), isFinished: false };
  }
  const { id } = newGame(board);
  const ms = moves.at(-1)?.ms ?? 0;
  const { mines, bbbv } = result;
  const record: GameRecord = {
    id,
    board,
    moves,
    clicks: moves.length,
    status,
    ms,
    grid,
    mines,
    bbbv,
  };
  tab.write(`recording:${id}`, JSON.stringify(record));
  return { path: `/recording/${id}#review`, isFinished: true };
}
