"""Judges each side of a frame: is it in the right place, and does the board end there?"""

from typing import NamedTuple

import numpy as np

from fairmines.coach.cuts import SIDES, Side
from fairmines.pictures.framing import Frame
from fairmines.pictures.sizes import STANDARD_SIZES

# With less than this share of a cell between the cells and the picture's edge, no frame is seen.
_ROOM_FOR_A_FRAME = 0.12
# A side is cut if the log-odds of that exceed this. It leans towards cut, which can only withhold
# an answer. But a part of a board is seldom of a standard size, so then it leans the other way.
_CUT_ODDS = -1.0
_CUT_ODDS_IF_STANDARD = 2.0
# A side is trusted if the line of cells inside it, and the line outside, each have these log-odds.
_TRUSTED_ODDS = 3.0

# The outermost line of an array, on each side.
_LINES: list[tuple[int | slice, int | slice]] = [
    np.s_[:, 0],
    np.s_[0, :],
    np.s_[:, -1],
    np.s_[-1, :],
]


class Sides(NamedTuple):
    cut: list[Side]
    # Whether it is clear that no line of cells is missing or too many.
    are_trusted: bool


def judge_sides(frame: Frame, picture_size: tuple[int, int]) -> Sides:
    board = frame.board
    column, row, columns, rows = frame.span
    with_rim = np.pad(frame.window.on_board, 1)[row : row + rows + 2, column : column + columns + 2]
    inside = np.array([board.on_board[line].mean() for line in _LINES])
    outside = np.array([with_rim[line][1:-1].mean() for line in _LINES])
    hidden = np.array([board.cut[line][:, side].mean() for side, line in enumerate(_LINES)])
    margins = np.array(board.lattice.margins(picture_size))

    goes_on = np.maximum(hidden, outside)
    is_cut = (goes_on > _CUT_ODDS) | (margins < _ROOM_FOR_A_FRAME)
    if (columns, rows) in STANDARD_SIZES and goes_on.max() < _CUT_ODDS_IF_STANDARD:
        is_cut[:] = False
    # Where no further cell fits into the picture, none can have been missed.
    is_trusted = (inside > _TRUSTED_ODDS) & ((outside < -_TRUSTED_ODDS) | (margins < 1) & is_cut)
    return Sides(
        [side for side, cut in zip(SIDES, is_cut, strict=True) if cut], bool(is_trusted.all())
    )
