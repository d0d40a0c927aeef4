"""Reads the position within a frame, and finds the cells that are in doubt."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from fairmines.coach.cuts import SIDES, Side
from fairmines.pictures.arrays import Floats, Integers, Mask, Symbols
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.looks import appearances, faces, group_alike
from fairmines.pictures.neighbours import count_around
from fairmines.pictures.plain_cells import Evidence, decide_plain_cells
from fairmines.pictures.plausibility import clashes, is_possible
from fairmines.pictures.symbols import FLAG, JUNK, PICTURE, PLAIN, QUESTION, classify, cut_tiles

# The grid's symbol for each class of the symbol network, if the cell is not blank.
_SYMBOLS = np.array(list("012345678.F?.."))
# Tiles closer than this many grey levels look the same to a person.
_SAME_LOOK = 16
# The survey sees only a cell's surroundings, so its log-odds of closed count for at most this.
_MOST_FROM_SURVEY = 1.5
# A cell is doubtful if its symbol is less likely than this,
_TRUSTED_PROBABILITY = 0.9
# or if the other of closed and blank is within these log-odds.
_TRUSTED_MARGIN = 3.0
# To make an impossible position possible, this many other symbols are tried. Each is at most
# these log-odds less likely than the symbol that was read.
_MOST_SECOND_CHOICES = 8
_FURTHEST_SECOND_CHOICE = 5.0


@dataclass(frozen=True)
class Position:
    rows: list[str]
    cut: list[Side]
    is_doubtful: Mask
    looks: Integers
    # How many numbers were read with no doubt, and how many sets of numbers clash.
    clear_numbers: int
    clash_count: int


def read_position(
    image: Image.Image, lattice: Lattice, closed_odds: Floats, cut: list[Side]
) -> Position:
    """`closed_odds` are the survey's. If the rules demand it, one more side is called cut."""
    tiles = cut_tiles(image, lattice)
    scores = classify(tiles)
    classes = scores.argmax(axis=-1)
    appearance = appearances(tiles)
    is_blank, is_doubtful = _blanks(tiles, scores, closed_odds, cut)
    is_doubtful |= _is_unclear(scores, is_blank)
    clear_numbers = int(((classes < PLAIN) & ~is_doubtful).sum())

    symbols = np.where(is_blank, "0", _SYMBOLS[classes])
    found = clashes(_rows(symbols), cut)
    is_clashing = np.zeros_like(is_blank)
    for x, y in (cell for cells in found for cell in cells):
        is_clashing[y, x] = True
    if found:
        alike = group_alike(appearance, classes, _SAME_LOOK)
        choices = _second_choices(symbols, cut, scores, closed_odds, alike, is_clashing)
        for other_symbols, other_cut in choices:
            if is_possible(_rows(other_symbols), other_cut):
                is_doubtful |= other_symbols != symbols
                symbols, cut, found = other_symbols, other_cut, []
                break
    # A blank beside a closed cell may be a number too faint to see.
    is_doubtful |= is_clashing | is_blank & (count_around(~np.char.isdigit(symbols)) > 0)
    looks = group_alike(appearance, symbols.view(np.uint32), _SAME_LOOK)
    return Position(_rows(symbols), cut, is_doubtful, looks, clear_numbers, len(found))


def _rows(symbols: Symbols) -> list[str]:
    return ["".join(row) for row in symbols]


def _blanks(
    tiles: Integers, scores: Floats, survey_odds: Floats, cut: list[Side]
) -> tuple[Mask, Mask]:
    """The blank cells, and the cells where that was a close call."""
    classes = scores.argmax(axis=-1)
    is_number = classes < PLAIN
    # What seems a picture may be only a blank cell's texture.
    is_marked = np.isin(classes, (PICTURE, JUNK))
    is_plain = is_marked | (classes == PLAIN)
    picture_odds = (scores[..., PICTURE] - scores[..., PLAIN]).clip(0) * (classes == PICTURE)
    closed_odds = survey_odds.clip(-_MOST_FROM_SURVEY, _MOST_FROM_SURVEY) + picture_odds
    room_needed = (classes - _neighbours_beyond(classes.shape, cut)) * is_number
    is_closed, margin = decide_plain_cells(
        Evidence(is_number, is_plain, is_marked, room_needed, closed_odds, faces(tiles))
    )
    return is_plain & ~is_closed, margin < _TRUSTED_MARGIN


def _neighbours_beyond(shape: tuple[int, ...], cut: list[Side]) -> Integers:
    """How many neighbours of each cell lie past a cut side."""
    left, top, right, bottom = (side in cut for side in SIDES)
    beyond = np.pad(np.zeros(shape, bool), 1, constant_values=((top, bottom), (left, right)))
    return count_around(beyond)[1:-1, 1:-1]


def _is_unclear(scores: Floats, is_blank: Mask) -> Mask:
    """A doubt between classes that give the same answers, like a flag and a mine, is no doubt."""
    chances = np.exp(scores)
    of_number = chances[..., :PLAIN].max(axis=-1)
    of_blank = chances[..., [0, PLAIN, PICTURE]].sum(axis=-1)
    of_closed = chances[..., [PLAIN, FLAG, QUESTION, PICTURE]].sum(axis=-1)
    chance = np.maximum(of_number, np.where(is_blank, of_blank, of_closed))
    return np.asarray(chance < _TRUSTED_PROBABILITY)


def _second_choices(
    symbols: Symbols,
    cut: list[Side],
    scores: Floats,
    closed_odds: Floats,
    alike: Integers,
    is_clashing: Mask,
) -> Iterator[tuple[Symbols, list[Side]]]:
    """Readings that differ in one symbol near a clash, likeliest first, or in one more cut."""
    shortfall = scores.max(axis=-1, keepdims=True) - scores
    is_near = is_clashing | (count_around(is_clashing) > 0)
    is_option = (shortfall < _FURTHEST_SECOND_CHOICE) & is_near[..., None]
    is_option &= (symbols[..., None] != _SYMBOLS) & (shortfall > 0)
    options = np.argwhere(is_option)[np.argsort(shortfall[is_option])]
    for y, x, other in options[:_MOST_SECOND_CHOICES]:
        # Cells that look the same were probably misread in the same way.
        is_changed = (alike == alike[y, x]) & (shortfall[..., other] < _FURTHEST_SECOND_CHOICE)
        is_blank = other == PLAIN and closed_odds[y, x] < 0
        yield np.where(is_changed, "0" if is_blank else _SYMBOLS[other], symbols), cut
    for extra in SIDES:
        yield symbols, [side for side in SIDES if side in cut or side == extra]
