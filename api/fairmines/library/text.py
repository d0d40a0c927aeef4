"""Grids and layouts as programs and people write them."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from fairmines.engine.board import MAX_HEIGHT, MAX_WIDTH
from fairmines.engine.errors import BadGrid
from fairmines.engine.grid import Grid

# A list of rows, or one string with a line for each.
RowsLike: TypeAlias = str | Sequence[str]

# Width, height and mines: the first line of JSMinesweeper's format, which Copy as text writes.
_SIZE_LINE = re.compile(r"(\d{1,9})x(\d{1,9})x(\d{1,9})")
# Uneven gaps may stand for blank cells, and dropping those would shift the rest of the row.
_EVEN_ROW = re.compile(r"\S+|\S(\s+)\S(?:\1\S)*")


def read_rows(value: RowsLike) -> list[str]:
    return _rows(_lines(value))


def read_position(value: RowsLike) -> tuple[Grid, int | None]:
    """The grid, and its mine count if the text gives one. `H` is a closed cell, as `.` is."""
    lines = _lines(value)
    size = _SIZE_LINE.fullmatch(lines[0]) if lines else None
    rows = _rows(lines[1:] if size else lines)
    if {"H", "."} <= set("".join(rows)):
        raise BadGrid("Both `H` and `.` mean a closed cell: use one, and `0` for an empty cell.")
    grid = Grid.parse([row.replace("H", ".") for row in rows])
    if not size:
        return grid, None
    width, height, mine_count = map(int, size.groups())
    if (width, height) != (len(rows[0]), len(rows)):
        raise BadGrid(
            f"The first line says {width}×{height}, but the rows make {len(rows[0])}×{len(rows)}."
        )
    return grid, mine_count


def _lines(value: RowsLike) -> list[str]:
    """Without blank lines, indentation, or the byte order mark of a file."""
    lines = value.splitlines() if isinstance(value, str) else value
    if not isinstance(lines, Sequence) or not all(isinstance(line, str) for line in lines):
        raise BadGrid("Give the rows as a list of strings, or as one string with a line for each.")
    return [text for line in lines if (text := line.removeprefix("\ufeff").strip())]


def _rows(lines: list[str]) -> list[str]:
    rows = ["".join(line.split()) for line in lines]
    width, height = max(map(len, rows), default=0), len(rows)
    if width > MAX_WIDTH or height > MAX_HEIGHT:
        raise BadGrid(f"The limit is {MAX_WIDTH}×{MAX_HEIGHT} cells, not {width}×{height}.")
    for line in lines:
        if not _EVEN_ROW.fullmatch(line):
            raise BadGrid(
                f"The row {line!r} is spaced unevenly. Put the same gap between all its cells or "
                "none, and each row on its own line."
            )
    if len(set(map(len, rows))) != 1:
        raise BadGrid("There must be one or more rows, all of the same length.")
    return rows
