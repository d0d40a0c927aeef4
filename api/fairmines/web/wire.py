"""The JSON shapes. With the coach's results, they are the one source of openapi.yaml."""

from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from fairmines.coach import helpers
from fairmines.coach.proof import Step
from fairmines.engine import board as engine
from fairmines.engine.board import MAX_HEIGHT, MAX_WIDTH, MIN_SIDE, Grade
from fairmines.engine.geometry import Cell
from fairmines.engine.grid import SYMBOLS, Grid, has_only_symbols
from fairmines.engine.rules import Action, Status, status_of

MAX_MOVES = 5000

# `_check_symbols` enforces the pattern, for all the rows at once.
Row = Annotated[
    str, Meta(min_length=1, max_length=MAX_WIDTH, extra_json_schema={"pattern": "^[0-8.F?X]+$"})
]
Rows = Annotated[
    list[Row],
    Meta(
        min_length=1,
        max_length=MAX_HEIGHT,
        description="One string a row: `.` closed, `F` flag, `?` question mark, `0`–`8` open, "
        "`X` a mine that went off.",
    ),
]


def _check_symbols(rows: list[str] | None) -> None:
    if rows and not has_only_symbols(rows):
        y, symbol = next((y, s) for y, row in enumerate(rows) for s in row if s not in SYMBOLS)
        raise ValueError(f"Row {y} of `grid` holds {symbol!r}, which is not one of {SYMBOLS}")


class Move(Struct, forbid_unknown_fields=True, gc=False):
    """`flag`, `question` and `clear` set a closed cell's mark. None of them toggles."""

    action: Action
    x: int
    y: int


Moves = Annotated[list[Move], Meta(max_length=MAX_MOVES)]


class MovesRequest(Struct, forbid_unknown_fields=True):
    """No `grid` means all closed."""

    moves: Moves
    grid: Rows | None = None

    def __post_init__(self) -> None:
        _check_symbols(self.grid)


class HelperRequest(Struct, forbid_unknown_fields=True):
    """No `grid` means all closed."""

    grid: Rows | None = None

    def __post_init__(self) -> None:
        _check_symbols(self.grid)


class AnalysisRequest(Struct, forbid_unknown_fields=True):
    grid: Rows
    mine_count: Annotated[int, Meta(ge=0, description="All the board's mines, flagged or not.")]

    def __post_init__(self) -> None:
        _check_symbols(self.grid)


class ReviewRequest(Struct, forbid_unknown_fields=True):
    """A whole finished game from all closed, first click included."""

    moves: Moves


class Start(Struct, forbid_unknown_fields=True):
    """The first click. It and its neighbours hold no mine."""

    x: int
    y: int


class DealRequest(Struct, forbid_unknown_fields=True):
    width: Annotated[int, Meta(ge=MIN_SIDE, le=MAX_WIDTH)]
    height: Annotated[int, Meta(ge=MIN_SIDE, le=MAX_HEIGHT)]
    mine_count: Annotated[int, Meta(ge=1, description="At most width × height − 9.")]
    start: Start
    no_guess: bool = True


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


class Allowance(Struct):
    """Uses of each helper a day. The client counts them."""

    reveal_safe: int
    flag_mine: int


class Daily(Struct):
    """`next_at` is when the next date begins in the time zone, and `now` the server's clock."""

    date: date
    next_at: Annotated[datetime, Meta(tz=True)]
    now: Annotated[datetime, Meta(tz=True)]
    board: Board
    helpers: Allowance


class Help(Struct):
    """`steps` prove `cell`. They are empty for the start, which is safe by rule."""

    cell: Cell
    steps: list[Step]
    position: Position

    @classmethod
    def of(cls, board: engine.Board, given: helpers.Help) -> "Help":
        cell, steps = given.proof
        return cls(cell, steps, Position.of(board, given.grid, given.applied))


class Deal(Struct):
    board: Board
    position: Position


class Level(Struct):
    name: str
    width: int
    height: int
    mine_count: int


class CustomLimits(Struct):
    """A board takes at most width × height − `reserved_cells` mines."""

    min_width: int
    max_width: int
    min_height: int
    max_height: int
    min_mine_count: int
    reserved_cells: int


class Levels(Struct):
    levels: list[Level]
    custom: CustomLimits


STANDARD_LEVELS = Levels(
    [Level(name, *size) for name, size in engine.LEVELS.items()],
    CustomLimits(MIN_SIDE, MAX_WIDTH, MIN_SIDE, MAX_HEIGHT, 1, engine.START_AREA),
)


class Health(Struct):
    """Replicas that share a secret have the same `key_id`."""

    version: str
    key_id: str


class Problem(Struct, omit_defaults=True):
    """RFC 9457. `code` is stable. `index` is the place of a refused move in `moves`."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    index: int | None = None
