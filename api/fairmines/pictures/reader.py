"""Puts the steps together: decode, find the frames, read each, and keep the best."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from fairmines.coach.cuts import SIDES, Side
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadFile
from fairmines.pictures.arrays import Integers
from fairmines.pictures.decoding import decode
from fairmines.pictures.framing import Frame, find_frames, frame_at
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.looks import appearances, group_looks
from fairmines.pictures.neighbours import count_around
from fairmines.pictures.network import sigmoid
from fairmines.pictures.plain_cells import decide_plain_cells
from fairmines.pictures.plausibility import clashes, likeness_to_minesweeper
from fairmines.pictures.reading import Box, Reading
from fairmines.pictures.request import GivenFrame
from fairmines.pictures.sides import judge_sides
from fairmines.pictures.sizes import STANDARD_SIZES
from fairmines.pictures.symbols import JUNK, PLAIN, classify, cut_tiles

_SYMBOLS = np.array(list("012345678.F?.."))


class Candidate(NamedTuple):
    reading: Reading
    score: float
    is_board: bool


def read(data: bytes, given: GivenFrame | None) -> Reading:
    image, reduction = decode(data)
    if given:
        left, top, right, bottom = (edge / reduction for edge in given.box)
        lattice = Lattice.filling((left, top, right, bottom), given.columns, given.rows)
        return _read_frame(image, frame_at(image, lattice), reduction).reading
    candidates = [_read_frame(image, frame, reduction) for frame in find_frames(image)]
    if not (boards := [candidate for candidate in candidates if candidate.is_board]):
        raise BadFile("No Minesweeper board was found in the picture.", cause="no-board")
    return max(boards, key=lambda candidate: candidate.score).reading


def _beyond(shape: tuple[int, ...], cut: list[Side]) -> Integers:
    left, top, right, bottom = (side in cut for side in SIDES)
    outside = np.pad(np.zeros(shape, bool), 1, constant_values=((top, bottom), (left, right)))
    return count_around(outside)[1:-1, 1:-1]


def _read_frame(image: Image.Image, frame: Frame, reduction: int) -> Candidate:
    board = frame.board
    lattice = board.lattice
    cut, certainty = judge_sides(frame, image.size)
    tiles = cut_tiles(image, lattice)
    odds = classify(tiles)
    classes = odds.argmax(axis=-1)
    looks = group_looks(appearances(tiles), classes)
    is_closed, margin = decide_plain_cells(
        classes, looks, board.closed, _beyond(classes.shape, cut)
    )
    symbols = np.where((classes == PLAIN) & ~is_closed, "0", _SYMBOLS[classes])
    rows = ["".join(row) for row in symbols]
    found = clashes(rows, cut)
    is_doubtful = (odds.max(axis=-1) < np.log(0.8)) | (classes == JUNK) | (margin < 3)
    for x, y in (cell for cells in found for cell in cells):
        is_doubtful[y, x] = True
    numbers = int(((classes > 0) & (classes < PLAIN)).sum())
    likeness = likeness_to_minesweeper(rows)
    reading = Reading(
        grid=rows,
        box=Box(*(round(edge * reduction) for edge in lattice.box)),
        cut=cut,
        likely_mine_count=None if cut else STANDARD_SIZES.get((lattice.columns, lattice.rows)),
        doubtful=[Cell(int(x), int(y)) for y, x in np.argwhere(is_doubtful)],
        sure=bool(certainty > 2 and not is_doubtful.any()),
        looks=looks.tolist(),
    )
    score = float(sigmoid(board.on_board).sum()) + 3 * numbers
    is_board = (
        min(classes.shape) >= 3
        and lattice.columns <= 50
        and lattice.rows <= 30
        and numbers > 0
        and likeness - 3 * len(found) > -8
    )
    return Candidate(reading, score, is_board)
