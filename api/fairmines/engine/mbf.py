"""MBF, the community's board file: width, height, a two-byte mine count, then x and y of each."""

import struct

from fairmines.engine.board import Board, Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadFile
from fairmines.engine.imported import checked_geometry, graded_board, layout_of
from fairmines.engine.layout import Layout

_HEADER = struct.Struct(">BBH")


def read_mbf(data: bytes) -> Layout:
    if len(data) < _HEADER.size:
        raise BadFile(
            f"The file is truncated: it has {len(data)} bytes, and an MBF header alone takes 4.",
            "cut-short" if data else "empty",
        )
    size = Size(*_HEADER.unpack_from(data))
    geometry = checked_geometry(size, "MBF")
    expected = _HEADER.size + 2 * size.mine_count
    if len(data) != expected:
        fault = "truncated" if len(data) < expected else "too long"
        raise BadFile(
            f"The file is {fault}: {size.mine_count} mines take {expected} bytes, "
            f"and it has {len(data)}.",
            "cut-short" if len(data) < expected else "damaged",
        )
    return layout_of(geometry, struct.iter_unpack("BB", data[_HEADER.size :]))


def import_board(data: bytes, budget: Budget, start: Cell | None = None) -> Board:
    """A classic board. With no `start`, it takes the first 0 of the opening that reveals most."""
    layout = read_mbf(data)
    return graded_board(layout, start or _best_start(layout), budget)


def _best_start(layout: Layout) -> Cell | None:
    geometry = layout.geometry
    widest = max(
        layout.openings(),
        key=lambda opening: (geometry.spread(opening) & geometry.cells).bit_count(),
        default=0,
    )
    return geometry.first_cell(widest) if widest else None
