// Par, the fewest clicks that were found for the board, played move by move.
import { play } from "../../engine/rules";
import { closedGrid } from "../../engine/symbols";
import { clicksOf, type FinishedGame, minesIn } from "../../game/game";
import type { View } from "../../game/screen/state";
import type { Asked } from "../../platform/api/asking";
import { fetchReview } from "../../platform/api/coach";
import type { Move } from "../../platform/api/types";
import { t } from "../../platform/words/words";
import { Places } from "../explanation";
import { pageOf } from "../pages";
import { CloseButton, ListButton, Transport } from "./controls";
import type { Playhead } from "./playhead";
import { Timeline } from "./Timeline";

export const PAR_MOVE_MS = 450;

export interface Par {
  moves: Move[];
  /** The position before each move, and then the cleared board. */
  grids: string[][];
}

export async function fetchPar(game: FinishedGame): Promise<Par> {
  const { board, layout } = game;
  const { moves = [] } =
    (await fetchReview(board, layout, clicksOf(game), { par: true })).par ?? {};
  const grids = [closedGrid(board)];
  for (const move of moves)
    grids.push(play(minesIn(layout), grids.at(-1) as string[], [move]).grid);
  return { moves, grids };
}

/** Why there is no par yet. */
export const parTrouble = ({ error, offline }: Asked<Par>) =>
  error?.message ?? t(offline ? "par-offline" : "par-waiting");

export function parView(asked: Asked<Par>, head: Playhead): View {
  const { moves = [], grids = [] } = asked.answer ?? {};
  const at = Math.min(head.at.value, moves.length);
  const [move, grid] = [moves[at], grids[at]];
  const actions = (
    <>
      <ListButton head={head} to="speed" />
      {grid && <Transport head={head} count={moves.length} />}
      <CloseButton asIcon />
    </>
  );
  if (!grid) return { note: parTrouble(asked), actions };
  const label = move
    ? t("par-move", { move: at + 1, moves: moves.length, action: t(`played-${move.action}`) })
    : t("end-won");
  const overlay = { ...pageOf(label, ["move", move ? [move] : []]), grid };
  return {
    overlay,
    note: (
      <p class="caption" aria-live={head.playing.value ? "off" : undefined}>
        <b>{label}</b> {t("par-about")}
        <Places marks={overlay.marks} grid={grid} />
      </p>
    ),
    aside: <Timeline head={head} count={moves.length} name={t("par-timeline")} label={label} />,
    actions,
  };
}
