import { download } from "../../ui/files";
import { boardFile } from "../boardFile";
import { type FinishedGame, minesIn } from "../game";

/** Saves a game's board as an MBF file. */
export function downloadBoard({ board, layout }: FinishedGame): void {
  const name = `fairmines-${board.width}x${board.height}-${board.mine_count}.mbf`;
  download(name, boardFile(board, minesIn(layout).mines));
}
