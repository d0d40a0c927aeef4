import { api, Refusal } from "../api/api";
import type { Game } from "../storage/schemas";
import { Dialog, showDialog } from "../ui/Dialog";
import { download } from "../ui/files";
import { navigate } from "../ui/router";
import { words } from "../words/classic";
import { words as common } from "../words/common";

const MAX_BYTES = 256 * 1024;

export async function openBoardFile(file: File): Promise<void> {
  let cause = words.fileTooLarge;
  try {
    if (file.size <= MAX_BYTES) return navigate(`/b/${(await api.importBoard(file)).id}`);
  } catch (error) {
    cause = error instanceof Refusal ? error.message : common.tryAgainLater;
  }
  showDialog(
    <Dialog title={words.cannotOpenFile}>
      <p class="quiet">{file.name}</p>
      <p>{cause}</p>
    </Dialog>,
  );
}

export function downloadBoard({ board, result }: Game): void {
  const { width, height, mine_count: count } = board;
  const mines = result?.mines.flatMap(({ x, y }) => [x, y]) ?? [];
  const bytes = new Uint8Array([width, height, count >> 8, count & 0xff, ...mines]);
  download(`fairmines-${width}x${height}-${count}.mbf`, bytes, "application/octet-stream");
}
