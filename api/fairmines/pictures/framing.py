"""Finds the rectangles of cells in a picture that may be a board."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image

from fairmines.engine.board import MAX_HEIGHT, MAX_WIDTH
from fairmines.pictures.alignment import align
from fairmines.pictures.arrays import Floats, Mask
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.proposals import propose_lattices
from fairmines.pictures.sizes import STANDARD_SIZES
from fairmines.pictures.survey import Survey, survey

# The proposals that are followed up: at most this many, each with this share of the best support.
_MOST_FOLLOWED = 3
_RIVAL_SUPPORT = 0.25
_LEAST_SUPPORT = 2
# Proposals whose cell sizes differ by less than this share lead to the same board.
_SAME_SIZE = 0.08
# A cell is left out if more than this share of its width or height is outside the picture.
_MOST_OUTSIDE = 0.2
# The network sees this many cells beyond each side of the board, as it did in training.
MARGIN = 3
# How far the window grows on a side where the board fills it.
_GROWTH = 10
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


def find_frames(image: Image.Image) -> list[Frame]:
    proposals = [align(survey(image, lattice)) for lattice in propose_lattices(image)]
    proposals.sort(key=lambda proposal: proposal.support, reverse=True)
    frames: list[Frame] = []
    for lattice, support in proposals:
        is_promising = support >= max(_LEAST_SUPPORT, _RIVAL_SUPPORT * proposals[0].support)
        is_new = not any(_is_view_of(lattice, frame.board.lattice) for frame in frames)
        if is_promising and is_new and len(frames) < _MOST_FOLLOWED:
            frames.append(_settle(image, lattice))
    return frames


def _is_view_of(window: Lattice, board: Lattice) -> bool:
    """Whether the window has cells of about the board's size, and overlaps the board."""
    size, other_size = ((each.cell_width, each.cell_height) for each in (window, board))
    starts, ends = np.maximum(window.box, board.box)[:2], np.minimum(window.box, board.box)[2:]
    return bool(np.allclose(size, other_size, rtol=_SAME_SIZE) and (starts < ends).all())


def frame_at(image: Image.Image, board: Lattice) -> Frame:
    window = board.part(-MARGIN, -MARGIN, board.columns + 2 * MARGIN, board.rows + 2 * MARGIN)
    return Frame(survey(image, window), Span(MARGIN, MARGIN, board.columns, board.rows))


def _settle(image: Image.Image, window: Lattice) -> Frame:
    """Looks again and again, each time through a window that fits the board better."""
    for _ in range(_MOST_ROUNDS):
        seen = survey(image, window)
        frame = Frame(seen, _best_span(seen.on_board, _is_in_picture(window, image.size)))
        column, row, columns, rows = frame.span
        board = align(frame.board).lattice
        room = column, row, window.columns - column - columns, window.rows - row - rows
        if board.distance_to(frame.board.lattice) < _SETTLED and set(room) == {MARGIN}:
            break
        can_grow = 2 * (columns < MAX_WIDTH, rows < MAX_HEIGHT)
        left, top, right, bottom = (
            MARGIN + (min(_GROWTH, max(0, int(margin))) if may_grow and not cells else 0)
            for cells, margin, may_grow in zip(
                room, board.margins(image.size), can_grow, strict=True
            )
        )
        window = board.part(-left, -top, left + columns + right, top + rows + bottom)
    return frame


def _is_in_picture(window: Lattice, size: tuple[int, int]) -> Mask:
    left, top, right, bottom = window.margins(size)
    y, x = np.indices((window.rows, window.columns))
    margins = left + x, top + y, right + x[:, ::-1], bottom + y[::-1]
    return np.asarray(np.minimum.reduce(margins) > -_MOST_OUTSIDE)


def _best_span(on_board: Floats, is_in_picture: Mask) -> Span:
    """The rectangle that holds the most evidence of a board, and is not too large to analyse."""
    evidence = np.where(is_in_picture, on_board, -np.inf).clip(-_MOST_EVIDENCE, _MOST_EVIDENCE)
    totals = np.pad(evidence.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    best, best_total = Span(0, 0, 1, 1), -np.inf
    for rows in range(1, min(MAX_HEIGHT, evidence.shape[0]) + 1):
        bands = totals[rows:] - totals[:-rows]
        for columns in range(1, min(MAX_WIDTH, evidence.shape[1]) + 1):
            sums = bands[:, columns:] - bands[:, :-columns]
            row, column = divmod(int(sums.argmax()), sums.shape[1])
            bonus = _STANDARD_BONUS * min(columns, rows) * ((columns, rows) in STANDARD_SIZES)
            if sums[row, column] + bonus > best_total:
                best, best_total = Span(column, row, columns, rows), sums[row, column] + bonus
    return best
