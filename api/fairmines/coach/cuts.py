"""Part of a board: a grid with sides where the board may go on.

Each cut side gets a margin of closed cells, since the numbers along that side count those too. If
the board really ends there, the margin simply holds no mine. That is one of the arrangements that
the coach allows for, so whatever it proves is true of the whole board in either case.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from typing import Literal, TypeAlias, get_args

from fairmines.engine.cell import Cell
from fairmines.engine.geometry import CellMask, Geometry
from fairmines.engine.grid import Grid

Side: TypeAlias = Literal["left", "top", "right", "bottom"]
SIDES: tuple[Side, ...] = get_args(Side)


class _GeometryWithMargin(Geometry):
    """Cells keep their coordinates, so a margin on the left has x = -1."""

    def __init__(self, shown: Geometry, left: int, top: int, right: int, bottom: int) -> None:
        super().__init__(left + shown.width + right, top + shown.height + bottom)
        self._left, self._top = left, top
        shown_row = (1 << shown.width) - 1
        self.beyond_cut = self.cells ^ sum(shown_row * self.bit(0, y) for y in range(shown.height))

    def bit(self, x: int, y: int) -> CellMask:
        return super().bit(x + self._left, y + self._top)

    @cached_property
    def _cell_table(self) -> list[Cell]:
        return [
            Cell(x - self._left, y - self._top)
            for y in range(self.height)
            for x in range(self.stride)
        ]


def with_margin(grid: Grid, cut: Collection[Side]) -> Grid:
    """The grid with a row or a column of closed cells beyond each cut side."""
    if not cut:
        return grid
    left, top, right, bottom = (int(side in cut) for side in SIDES)
    rows = ["." * left + row + "." * right for row in grid.rows]
    closed_row = "." * len(rows[0])
    larger = Grid.parse([closed_row] * top + rows + [closed_row] * bottom)
    return replace(larger, geometry=_GeometryWithMargin(grid.geometry, left, top, right, bottom))
