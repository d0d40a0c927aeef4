import { importBoard } from "../platform/api/boards";
import type { Board, Cell } from "../platform/api/types";

/** The board in the MBF format. */
export function boardFile({ width, height, mine_count: count }: Board, mines: Cell[]): Blob {
  const places = mines.flatMap(({ x, y }) => [x, y]);
  const bytes = new Uint8Array([width, height, count >> 8, count & 0xff, ...places]);
  return new Blob([bytes], { type: "application/octet-stream" });
}

/** The id that the server knows a board by. One that the device dealt is imported for it. */
export async function boardIdOf(board: Board, mines: Cell[] | null): Promise<string> {
  return board.id || (await importBoard(boardFile(board, mines ?? []), board.start)).id;
}
