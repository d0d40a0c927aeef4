"""Puts the steps together: decode the picture, find frames, read each, and keep the best."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadFile, InvalidRequest
from fairmines.pictures.decoding import Decoded, decode
from fairmines.pictures.framing import Frame, find_frames
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.plausibility import likeness_to_minesweeper
from fairmines.pictures.position import Position, read_position
from fairmines.pictures.reading import Box, Reading
from fairmines.pictures.request import GivenFrame
from fairmines.pictures.sides import judge_sides
from fairmines.pictures.sizes import STANDARD_SIZES
from fairmines.pictures.snapping import snap

_SHORTEST_SIDE = 3
# The least log-odds, on average, that the cells of a frame lie on a board.
_LEAST_BOARD_ODDS = 2.0
# Numbers with lower log-odds than this are some other puzzle's. A lone 8 has -4.8.
_LEAST_NUMBER_ODDS = -8.0
# What each set of clashing numbers takes from those log-odds.
_CLASH_COST = 3.0


class _Candidate(NamedTuple):
    frame: Frame
    position: Position
    is_frame_trusted: bool


def read(data: bytes, given: GivenFrame | None) -> Reading:
    decoded = decode(data)
    if given:
        best = _candidate(decoded.image, snap(decoded.image, _lattice_of(given, decoded)))
    else:
        candidates = (_candidate(decoded.image, frame) for frame in find_frames(decoded.image))
        if not (boards := list(filter(_is_board, candidates))):
            raise BadFile("No Minesweeper board was found in the picture.", cause="no-board")
        best = max(boards, key=_merit)
    return _reading(best, decoded.reduction)


def _lattice_of(given: GivenFrame, decoded: Decoded) -> Lattice:
    left, top, right, bottom = given.box
    width, height = (length * decoded.reduction for length in decoded.image.size)
    # A cell at the picture's edge may be partly outside it.
    across = min(width, (right - left) // given.columns)
    down = min(height, (bottom - top) // given.rows)
    if left <= -across or top <= -down or right >= width + across or bottom >= height + down:
        raise InvalidRequest(f"The box has cells outside the picture, which is {width}×{height}.")
    scale = 1 / decoded.reduction
    box = left * scale, top * scale, right * scale, bottom * scale
    return Lattice.filling(box, given.columns, given.rows)


def _candidate(image: Image.Image, frame: Frame) -> _Candidate:
    sides = judge_sides(frame, image.size)
    position = read_position(image, frame.board.lattice, frame.board.closed, sides.cut)
    return _Candidate(frame, position, sides.are_trusted)


def _is_board(candidate: _Candidate) -> bool:
    board, position = candidate.frame.board, candidate.position
    size = board.lattice.columns, board.lattice.rows
    number_odds = likeness_to_minesweeper(position.rows) - _CLASH_COST * position.clash_count
    # With no number on it, only its size tells a board from a calendar or a chessboard.
    is_untouched_board = size in STANDARD_SIZES and candidate.is_frame_trusted
    return bool(
        min(size) >= _SHORTEST_SIDE
        and board.on_board.mean() > _LEAST_BOARD_ODDS
        and number_odds > _LEAST_NUMBER_ODDS
        and (position.clear_numbers > 0 or is_untouched_board)
    )


def _merit(candidate: _Candidate) -> float:
    """Clear numbers count most, since a lattice that is wrong cuts through them."""
    position = candidate.position
    numbers = position.clear_numbers / (1 + position.clash_count)
    return float(candidate.frame.board.on_board.mean()) * math.sqrt(1 + numbers)


def _reading(candidate: _Candidate, reduction: int) -> Reading:
    lattice, position = candidate.frame.board.lattice, candidate.position
    doubtful = [Cell(x, y) for y, x in np.argwhere(position.is_doubtful).tolist()]
    usual_total = STANDARD_SIZES.get((lattice.columns, lattice.rows))
    return Reading(
        grid=position.rows,
        box=Box(*(round(edge * reduction) for edge in lattice.box)),
        cut=position.cut,
        likely_mine_count=None if position.cut else usual_total,
        doubtful=doubtful,
        sure=candidate.is_frame_trusted and position.clear_numbers > 0 and not doubtful,
        looks=position.looks.tolist(),
    )
