"""Sets of cells as integers.

Cell (x, y) is bit `y * stride + x`. The stride leaves one unused bit after each row, so that a
shift by one cell never wraps into the next row.
"""

from functools import cached_property, lru_cache
from typing import TypeAlias

from fairmines.engine.cell import Cell
from fairmines.engine.errors import OutsideBoard

CellMask: TypeAlias = int
# Every bit is set, so intersecting a set with this leaves it whole.
EVERYWHERE: CellMask = -1
# One hexadecimal digit for each bit of a `CellMask`: a small number in every cell.
Digits: TypeAlias = int


def indices(cells: CellMask) -> list[int]:
    """The bit numbers of a set, in reading order."""
    found = []
    while cells:
        index = cells.bit_length() - 1
        found.append(index)
        cells ^= 1 << index
    found.reverse()
    return found


def first(cells: CellMask) -> CellMask:
    """The set holding only the first of these cells in reading order."""
    return cells & -cells


def as_digits(cells: CellMask) -> Digits:
    """1 in each of these cells, 0 elsewhere."""
    # Most moves open one cell, which needs no detour through text.
    if cells.bit_count() == 1:
        return 1 << 4 * (cells.bit_length() - 1)
    return int(f"{cells:b}", 16)


class Geometry:
    """The shape of a board. Get one from `geometry_of`, which shares the tables."""

    # The cells that lie outside what the player sees. Only coach/cuts.py makes a board with any.
    beyond_cut: CellMask = 0

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.area = width * height
        self.stride = width + 1
        self.span = self.stride * height
        self.cells: CellMask = int(("0" + "1" * width) * height, 2)
        self.cell_digits: Digits = as_digits(self.cells)

    def __reduce__(self) -> tuple[object, ...]:
        return geometry_of, (self.width, self.height)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Geometry):
            return NotImplemented
        return (self.width, self.height) == (other.width, other.height)

    def __hash__(self) -> int:
        return hash((self.width, self.height))

    def __repr__(self) -> str:
        return f"Geometry({self.width}, {self.height})"

    def require_on_board(self, x: int, y: int, move_index: int | None = None) -> None:
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise OutsideBoard(
                f"Cell ({x}, {y}) is off the board: x runs from 0 to {self.width - 1} "
                f"and y from 0 to {self.height - 1}.",
                move_index,
            )

    def bit(self, x: int, y: int) -> CellMask:
        return 1 << (y * self.stride + x)

    def cell_at(self, index: int) -> Cell:
        return self._cell_table[index]

    def list_cells(self, cells: CellMask) -> list[Cell]:
        return [self._cell_table[index] for index in indices(cells)]

    def list_shown_cells(self, cells: CellMask) -> list[Cell]:
        return self.list_cells(cells & ~self.beyond_cut)

    def first_cell(self, cells: CellMask) -> Cell:
        return self.cell_at(first(cells).bit_length() - 1)

    def spread(self, cells: CellMask) -> CellMask:
        """These cells and their neighbours. It spills off the board: intersect the result."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.stride | cells >> self.stride

    def flood(self, seeds: CellMask, through: CellMask, within: CellMask) -> CellMask:
        """The cells of `within` that `seeds` reach, spreading only from cells of `through`."""
        reached = fresh = seeds
        while fresh := fresh & through:
            grown = reached | self.spread(fresh) & within
            reached, fresh = grown, grown ^ reached
        return reached

    def count_around(self, cells: CellMask) -> Digits:
        """How many of these cells each 3×3 block holds, at the block's centre."""
        digits = as_digits(cells)
        digits += (digits << 4) + (digits >> 4)
        row = 4 * self.stride
        return digits + (digits << row) + (digits >> row)

    @cached_property
    def _cell_table(self) -> list[Cell]:
        return [Cell(x, y) for y in range(self.height) for x in range(self.stride)]

    @cached_property
    def blocks(self) -> list[CellMask]:
        """For each bit number, that cell and its neighbours."""
        corner = self.stride + 1
        block = self.spread(1 << corner)
        return [block << index >> corner & self.cells for index in range(self.span)]


@lru_cache(maxsize=32)
def geometry_of(width: int, height: int) -> Geometry:
    return Geometry(width, height)
