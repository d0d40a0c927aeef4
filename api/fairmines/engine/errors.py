"""The ways in which the game refuses a request."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from fairmines.engine.cell import Cell


class Refusal(Exception):
    """The message names the cause and what would be right. `code` is the API's name for it.

    `index` is the place of a refused move, and `cells` are the cells at fault.
    """

    code: str

    def __init__(self, detail: str, index: int | None = None, cells: Iterable[Cell] = ()) -> None:
        super().__init__(detail)
        self.index = index
        self.cells = list(cells)


class InvalidRequest(Refusal):
    code = "invalid-request"


class BadGrade(InvalidRequest):
    code = "bad-grade"


class BadGrid(Refusal):
    code = "bad-grid"


class GridMismatch(Refusal):
    code = "grid-mismatch"


class OutsideBoard(Refusal):
    code = "outside-board"


class MoveNotAllowed(Refusal):
    code = "move-not-allowed"


class TooManyMines(Refusal):
    code = "too-many-mines"


class ImpossiblePosition(Refusal):
    code = "impossible-position"


class Contradiction(ImpossiblePosition):
    """The numbers cannot all be met, whatever the mine total."""

    def __init__(self, detail: str = "The numbers contradict each other.") -> None:
        super().__init__(detail)


FileFault: TypeAlias = Literal[
    "empty",
    "unknown-format",
    "unknown-version",
    "cut-short",
    "damaged",
    "board-size",
    "other-rules",
    "no-moves",
    "too-long",
    "rawvf",
    "several-games",
    "archive",
    "recording",
    "picture-too-large",
    "no-board",
]


class BadFile(Refusal):
    """`cause` lets a program say what is wrong in its own words."""

    code = "bad-file"

    def __init__(self, detail: str, cause: FileFault = "damaged") -> None:
        super().__init__(detail)
        self.cause = cause


class GameOver(Refusal):
    code = "game-over"


class GameNotOver(Refusal):
    code = "game-not-over"


class NoCertainCell(Refusal):
    code = "no-certain-cell"
