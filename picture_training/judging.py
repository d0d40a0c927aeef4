"""Compares a reading with the truth about a drawn screenshot."""

import re
from collections.abc import Iterable

from fairmines.coach.cuts import SIDES
from fairmines.pictures import Reading
from picture_training.drawing.screenshots import Screenshot


def numbers_only(rows: Iterable[Iterable[str]]) -> list[str]:
    """A flag or a shown mine gives the same answers as a closed cell."""
    return [re.sub(r"\D", ".", "".join(row)) for row in rows]


def is_read_right(shot: Screenshot, reading: Reading) -> bool:
    """Every cut is found and every cell is right. A cut side may be off by one line of cells,
    since those are only partly in view."""
    if any(
        is_cut and side not in reading.cut for side, is_cut in zip(SIDES, shot.cut, strict=True)
    ):
        return False
    cell = 2 * (shot.lattice.cell_width, shot.lattice.cell_height)
    # How many lines of cells the reading has more than the truth, on each side.
    extras = [
        round(outwards * (read - true) / size)
        for read, true, size, outwards in zip(
            reading.box, shot.lattice.box, cell, (-1, -1, 1, 1), strict=True
        )
    ]
    if any(abs(extra) > is_cut for extra, is_cut in zip(extras, shot.cut, strict=True)):
        return False
    read = _trimmed(numbers_only(reading.grid), [max(0, extra) for extra in extras])
    return read == _trimmed(numbers_only(shot.symbols), [max(0, -extra) for extra in extras])


def _trimmed(rows: list[str], lines: list[int]) -> list[str]:
    left, top, right, bottom = lines
    return [row[left : len(row) - right] for row in rows[top : len(rows) - bottom]]
