import type { Board, Cell } from "../platform/api/types";

/** The board in the MBF format. */
export function boardFile({ width, height, mine_count: count }: Board, mines: Cell[]): Blob {
  const places = mines.flatMap(({ x, y }) => [x, y]);
  const bytes = new Uint8Array([width, height, count >> 8, count & 0xff, ...places]);
  return new Blob([bytes], { type: "application/octet-stream" });
}

/** Of a file that the server has found well-formed. */
export async function minesInFile(file: Blob): Promise<Cell[]> {
  const [, , high = 0, low = 0, ...places] = new Uint8Array(await file.arrayBuffer());
  const cellAt = (at: number) => ({ x: places[2 * at] ?? 0, y: places[2 * at + 1] ?? 0 });
  return Array.from({ length: 256 * high + low }, (_, at) => cellAt(at));
}
