"""The JSON shapes that several routes share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fairmines.engine import board as engine
from fairmines.engine.board import MAX_HEIGHT, MAX_WIDTH, Grade
from fairmines.engine.cell import Cell
from fairmines.engine.grid import Grid
from fairmines.engine.rules import Action, Status, status_of

MAX_MOVES = 5000

Row = Annotated[str, Meta(min_length=1, max_length=MAX_WIDTH, pattern="^[0-8.F?X]+$")]
Rows = Annotated[
    list[Row],
    Meta(
        min_length=1,
        max_length=MAX_HEIGHT,
        description="One string a row: `.` closed, `F` flag, `?` question mark, `0`–`8` open, "
        "`X` a mine that went off.",
    ),
]


class Place(Struct, forbid_unknown_fields=True):
    """A cell, from 0 at the top left."""

    x: int
    y: int

    def cell(self) -> Cell:
        return Cell(self.x, self.y)


class Move(Struct, forbid_unknown_fields=True, gc=False):
    """`flag`, `question` and `clear` set a closed cell's mark. None of them toggles.

    `ms` is ignored. It is allowed so that a recording's moves can be sent as they came.
    """

    action: Action
    x: int
    y: int
    ms: int = 0


Moves = Annotated[list[Move], Meta(max_length=MAX_MOVES)]


class Rules(Struct):
    chording: bool
    question_marks: bool
    flags_stop_cascade: bool


class Board(Struct):
    """A fixed layout. A daily board's id is its date; a classic one's is the layout, sealed."""

    id: str
    kind: Literal["daily", "classic"]
    width: int
    height: int
    mine_count: int
    start: Cell | None
    no_guess: bool
    grade: Grade | None
    rules: Rules

    @classmethod
    def of(cls, board_id: str, board: engine.Board) -> "Board":
        layout = board.layout
        return cls(
            id=board_id,
            kind="daily" if board.rules == engine.DAILY else "classic",
            width=layout.geometry.width,
            height=layout.geometry.height,
            mine_count=layout.mine_count,
            start=board.start,
            no_guess=board.grade is not None,
            grade=board.grade,
            rules=Rules(*board.rules),
        )


class Result(Struct):
    mines: list[Cell]
    bbbv: int


class Position(Struct):
    """`applied` counts the moves taken before the game ended. `result` is null until then."""

    status: Status
    grid: Rows
    opened: int
    safe_count: int
    mines_left: int
    applied: int
    result: Result | None

    @classmethod
    def of(cls, board: engine.Board, grid: Grid, applied: int) -> "Position":
        layout = board.layout
        status = status_of(board, grid)
        result = None
        if status != "playing":
            result = Result(layout.geometry.list_cells(layout.mines), layout.bbbv)
        return cls(
            status=status,
            grid=grid.rows,
            opened=grid.opened.bit_count(),
            safe_count=layout.geometry.area - layout.mine_count,
            mines_left=layout.mine_count - grid.flags.bit_count(),
            applied=applied,
            result=result,
        )
