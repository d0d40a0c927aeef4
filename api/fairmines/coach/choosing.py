"""Which of several cells to show a player first."""

from fairmines.engine.cell import Cell
from fairmines.engine.geometry import CellMask, Geometry, indices
from fairmines.engine.grid import Grid


def prefer_unflagged(grid: Grid, cells: CellMask) -> CellMask:
    """Those without a flag, or all of them if each has one."""
    return cells & ~grid.flags or cells


def _squared_distance(geometry: Geometry, index: int, to: Cell) -> int:
    cell = geometry.cell_at(index)
    return (cell.x - to.x) ** 2 + (cell.y - to.y) ** 2


def distance(geometry: Geometry, cells: CellMask, to: Cell) -> int:
    """The square of the distance to the nearest of these cells."""
    return min(_squared_distance(geometry, index, to) for index in indices(cells))


def nearest_first(geometry: Geometry, cells: CellMask, to: Cell | None) -> list[int]:
    """Their bit numbers, in reading order among equals or if there is nothing to be near."""
    if to is None:
        return indices(cells)
    return sorted(indices(cells), key=lambda index: _squared_distance(geometry, index, to))


def choose(grid: Grid, cells: CellMask, near: Cell | None) -> Cell:
    """The nearest of these cells, without a flag if possible."""
    geometry, cells = grid.geometry, prefer_unflagged(grid, cells)
    if near is None:
        return geometry.first_cell(cells)
    return geometry.cell_at(nearest_first(geometry, cells, near)[0])
