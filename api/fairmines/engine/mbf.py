"""MBF, the community's board file: width, height, a two-byte mine count, then x and y of each."""

import struct
from contextlib import suppress

from fairmines.engine.board import CLASSIC, MAX_HEIGHT, MAX_WIDTH, MIN_SIDE, Board
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.errors import BadFile
from fairmines.engine.geometry import first, geometry_of
from fairmines.engine.layout import Layout
from fairmines.engine.solver import grade_of

_HEADER = struct.Struct(">BBH")


def read_mbf(data: bytes) -> Layout:
    if len(data) < _HEADER.size:
        raise BadFile(
            f"The file is truncated: it has {len(data)} bytes, and an MBF header alone takes 4."
        )
    width, height, count = _HEADER.unpack_from(data)
    if not (MIN_SIDE <= width <= MAX_WIDTH and MIN_SIDE <= height <= MAX_HEIGHT):
        raise BadFile(
            f"Read as MBF, this is a {width}×{height} board. The width must be {MIN_SIDE} to "
            f"{MAX_WIDTH} and the height {MIN_SIDE} to {MAX_HEIGHT}."
        )
    geometry = geometry_of(width, height)
    if not 1 <= count < geometry.area:
        raise BadFile(
            f"The file names {count} mines. A {width}×{height} board takes 1 to "
            f"{geometry.area - 1}."
        )
    expected = _HEADER.size + 2 * count
    if len(data) != expected:
        fault = "truncated" if len(data) < expected else "too long"
        raise BadFile(
            f"The file is {fault}: {count} mines take {expected} bytes, and it has {len(data)}."
        )
    mines = 0
    for number, (x, y) in enumerate(struct.iter_unpack("BB", data[_HEADER.size :]), 1):
        if x >= width or y >= height:
            raise BadFile(
                f"Mine {number} is at ({x}, {y}), off the {width}×{height} board. "
                "Coordinates count from 0."
            )
        if mines & geometry.bit(x, y):
            raise BadFile(f"Mine {number} repeats ({x}, {y}). Each mine needs its own cell.")
        mines |= geometry.bit(x, y)
    return Layout(geometry, mines)


def import_board(data: bytes, budget: Budget) -> Board:
    """A classic board that starts at the first 0 of the opening that reveals most."""
    layout = read_mbf(data)
    geometry = layout.geometry
    widest = max(
        layout.openings(),
        key=lambda opening: (geometry.spread(opening) & geometry.cells).bit_count(),
        default=0,
    )
    if not widest:
        return Board(layout, CLASSIC, None, None)
    grade = None
    with suppress(OutOfWork):
        grade = grade_of(geometry, layout.mines, first(widest), budget)
    return Board(layout, CLASSIC, geometry.first_cell(widest), grade)
