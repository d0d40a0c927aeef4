"""Finds the rectangles of cells in a picture that may be a board."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image

from fairmines.pictures.alignment import align
from fairmines.pictures.arrays import Floats
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.proposals import propose_lattices
from fairmines.pictures.sizes import STANDARD_SIZES
from fairmines.pictures.survey import Survey, survey

# The proposals that are followed up: at most this many, each with this share of the best support.
_MOST_FOLLOWED = 3
_RIVAL_SUPPORT = 0.4
_LEAST_SUPPORT = 2
# The network sees this many cells beyond each side of the board, as it did in training.
MARGIN = 3
# How far the window grows on a side where the board fills it.
_GROWTH = 14
_MOST_ROUNDS = 6
# A lattice has settled when aligning it moves no side by more than this share of a cell.
_SETTLED = 0.04
# No single cell counts for more than these log-odds, so a covered cell cannot split a board.
_MOST_EVIDENCE = 5
# A standard size is worth this much, in log-odds for each cell along the board's shorter side.
_STANDARD_BONUS = 1.0


class Span(NamedTuple):
    """A rectangle of cells within a window."""

    column: int
    row: int
    columns: int
    rows: int


@dataclass(frozen=True)
class Frame:
    """A board, and the survey of a window that holds it."""

    window: Survey
    span: Span

    @property
    def board(self) -> Survey:
        return self.window.part(*self.span)


def find_frames(image: Image.Image) -> Iterator[Frame]:
    proposals = [align(survey(image, lattice)) for lattice in propose_lattices(image)]
    proposals.sort(key=lambda proposal: proposal.support, reverse=True)
    for lattice, support in proposals[:_MOST_FOLLOWED]:
        if support >= max(_LEAST_SUPPORT, _RIVAL_SUPPORT * proposals[0].support):
            yield _settle(image, lattice)


def frame_at(image: Image.Image, board: Lattice) -> Frame:
    window = board.part(-MARGIN, -MARGIN, board.columns + 2 * MARGIN, board.rows + 2 * MARGIN)
    return Frame(survey(image, window), Span(MARGIN, MARGIN, board.columns, board.rows))


def _settle(image: Image.Image, window: Lattice) -> Frame:
    """Looks again and again, each time through a window that fits the board better."""
    for _ in range(_MOST_ROUNDS):
        seen = survey(image, window)
        frame = Frame(seen, best_span(seen.on_board))
        column, row, columns, rows = frame.span
        board = align(frame.board).lattice
        room = column, row, window.columns - column - columns, window.rows - row - rows
        moved = np.abs(np.subtract(board.box, frame.board.lattice.box)).max() / board.cell_height
        if moved < _SETTLED and set(room) == {MARGIN}:
            break
        left, top, right, bottom = (MARGIN if cells else _GROWTH for cells in room)
        window = board.part(-left, -top, left + columns + right, top + rows + bottom)
    return frame


def best_span(on_board: Floats) -> Span:
    """The rectangle that holds the most evidence of a board."""
    evidence = on_board.clip(-_MOST_EVIDENCE, _MOST_EVIDENCE)
    totals = np.pad(evidence.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    best, best_total = Span(0, 0, 1, 1), -np.inf
    for rows in range(1, evidence.shape[0] + 1):
        bands = totals[rows:] - totals[:-rows]
        for columns in range(1, evidence.shape[1] + 1):
            sums = bands[:, columns:] - bands[:, :-columns]
            row, column = divmod(int(sums.argmax()), sums.shape[1])
            bonus = _STANDARD_BONUS * min(columns, rows) * ((columns, rows) in STANDARD_SIZES)
            if sums[row, column] + bonus > best_total:
                best, best_total = Span(column, row, columns, rows), sums[row, column] + bonus
    return best
