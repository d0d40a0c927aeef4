"""Boards that were not dealt here: those of board files and recorded games."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from fairmines.engine.board import CLASSIC, MAX_HEIGHT, MAX_WIDTH, MIN_SIDE, Board, Size
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadFile, BadGrid, MoveNotAllowed
from fairmines.engine.geometry import Geometry, geometry_of
from fairmines.engine.layout import Layout
from fairmines.engine.solver import grade_of


def checked_geometry(size: Size, file_format: str) -> Geometry:
    """The geometry of a size that a file states, if it is within the limits."""
    width, height, count = size
    if not (MIN_SIDE <= width <= MAX_WIDTH and MIN_SIDE <= height <= MAX_HEIGHT):
        raise BadFile(
            f"Read as {file_format}, this is a {width}×{height} board. The width must be "
            f"{MIN_SIDE} to {MAX_WIDTH} and the height {MIN_SIDE} to {MAX_HEIGHT}.",
            "board-size",
        )
    if not 1 <= count < width * height:
        raise BadFile(
            f"The file names {count} mines. A {width}×{height} board takes 1 to "
            f"{width * height - 1}.",
            "board-size",
        )
    return geometry_of(width, height)


def layout_of(geometry: Geometry, mines: Iterable[Iterable[int]]) -> Layout:
    """From a file's list of mines, each an x and a y."""
    cells = 0
    for number, (x, y) in enumerate(mines, 1):
        if not (0 <= x < geometry.width and 0 <= y < geometry.height):
            raise BadFile(
                f"Mine {number} is at ({x}, {y}), off the {geometry.width}×{geometry.height} "
                "board. Coordinates count from 0."
            )
        if cells & geometry.bit(x, y):
            raise BadFile(f"Mine {number} repeats ({x}, {y}). Each mine needs its own cell.")
        cells |= geometry.bit(x, y)
    return Layout(geometry, cells)


def checked_layout(rows: Sequence[str]) -> Layout:
    if len(set(map(len, rows))) != 1:
        raise BadGrid("A layout needs one or more rows, all of the same length.")
    if set("".join(rows)) not in ({"*", "."}, {"."}):
        raise BadGrid("A layout holds `*` for each mine and `.` for one or more safe cells.")
    return Layout.parse(rows)


def check_start(layout: Layout, start: Cell) -> None:
    layout.geometry.require_on_board(*start)
    if layout.geometry.bit(*start) & layout.mines:
        raise MoveNotAllowed(f"The start {tuple(start)} is a mine. Choose a safe cell.")


def graded_board(layout: Layout, start: Cell | None, budget: Budget) -> Board:
    """A classic board, graded from a start that must be safe and need not be a 0."""
    if start is None:
        return Board(layout, CLASSIC, None, None)
    check_start(layout, start)
    geometry = layout.geometry
    grade = None
    with suppress(OutOfWork):
        grade = grade_of(geometry, layout.mines, geometry.bit(*start), budget)
    return Board(layout, CLASSIC, start, grade)
