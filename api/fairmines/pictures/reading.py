"""What is read from a picture."""

from collections.abc import Iterator
from dataclasses import dataclass

from fairmines.coach.cuts import Side
from fairmines.engine.cell import Cell


@dataclass(frozen=True, slots=True)
class Box:
    """In pixels from the top left of the picture, as a viewer shows it. It unpacks like a tuple."""

    left: int
    top: int
    right: int
    bottom: int

    def __iter__(self) -> Iterator[int]:
        return iter((self.left, self.top, self.right, self.bottom))


@dataclass(frozen=True, slots=True)
class Reading:
    """The answer of `POST /v1/pictures`, field for field."""

    # One string a row. A mine that a lost game shows is a closed cell.
    grid: list[str]
    # Where those cells are.
    box: Box
    # The sides where the board may go on.
    cut: list[Side]
    # The usual total, if the board is whole and of a standard size.
    likely_mine_count: int | None
    # The cells that a person should check.
    doubtful: list[Cell]
    # Whether the frame and every cell can be trusted unseen.
    sure: bool
    # A number for each cell, row by row. Cells with the same number look the same.
    looks: list[list[int]]
