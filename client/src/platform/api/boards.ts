import { boardPath, call } from "./call";
import { board } from "./shapes";
import type { Board, Cell } from "./types";

export const fetchBoard = (id: string) => call<Board>(boardPath(id), board);

export function importBoard(file: Blob, start?: Cell | null): Promise<Board> {
  return call(`boards/import${start ? `?start=${start.x},${start.y}` : ""}`, board, file);
}
