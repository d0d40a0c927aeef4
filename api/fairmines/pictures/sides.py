"""Judges each side of a frame: is it in the right place, and does the board end there?"""

from typing import NamedTuple

import numpy as np

from fairmines.coach.cuts import SIDES, Side
from fairmines.pictures.framing import Frame
from fairmines.pictures.sizes import STANDARD_SIZES

# With less than this share of a cell between the cells and the picture's edge, no frame is seen.
_ROOM_FOR_A_FRAME = 0.12
# A side is cut unless the log-odds of that are below this, since a cut can only withhold an answer.
_WHOLE = -1.0


class Sides(NamedTuple):
    cut: list[Side]
    # The log-odds for the least certain side that no line of cells is missing or too many.
    certainty: float


def judge_sides(frame: Frame, picture_size: tuple[int, int]) -> Sides:
    column, row, columns, rows = frame.span
    board, on_board = frame.board, frame.window.on_board
    lines = np.s_[:, 0], np.s_[0], np.s_[:, -1], np.s_[-1]
    padded = np.pad(on_board, 1)
    in_rows, in_columns = (
        padded[row + 1 : row + rows + 1],
        padded[:, column + 1 : column + columns + 1],
    )
    outer = (
        in_rows[:, column],
        in_columns[row],
        in_rows[:, column + columns + 1],
        in_columns[row + rows + 1],
    )
    margins = board.lattice.margins(picture_size)
    is_standard = (columns, rows) in STANDARD_SIZES
    cut: list[Side] = []
    certainties = []
    for place, side in enumerate(SIDES):
        goes_on = board.cut[lines[place]][:, place].mean()
        is_flush = abs(margins[place]) < _ROOM_FOR_A_FRAME
        if not is_standard if is_flush else goes_on > (1 if is_standard else _WHOLE):
            cut.append(side)
        certainties.append(board.on_board[lines[place]].mean())
        if side not in cut:
            certainties.append(-outer[place].mean())
    return Sides(cut, float(min(certainties)))
