"""Dealing, importing and describing boards."""

from functools import partial
from typing import Annotated, Any, ClassVar, Literal

from litestar import post
from litestar.params import JSONBody, RawBody
from msgspec import UNSET, Meta, Struct, UnsetType

from fairmines.engine.board import (
    LEVELS,
    MAX_HEIGHT,
    MAX_WIDTH,
    MIN_SIDE,
    START_AREA,
    Board,
    Grade,
    Size,
)
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import FirstClick
from fairmines.engine.errors import BadFile, InvalidRequest
from fairmines.engine.mbf import import_board
from fairmines.engine.rules import Move, checked_grid, play
from fairmines.recordings.formats import apparent_format, refuse_other_kinds
from fairmines.web.contract.links import links_on_board
from fairmines.web.http.methods import get
from fairmines.web.http.rate_limits import limit_costly_requests
from fairmines.web.jobs.requests import Jobs
from fairmines.web.jobs.worker import deal_at_random
from fairmines.web.routes import shapes
from fairmines.web.routes.dependencies import Injected
from fairmines.web.routes.parameters import BoardId, query
from fairmines.web.state import AppState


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
    [Level(name, *size) for name, size in LEVELS.items()],
    CustomLimits(MIN_SIDE, MAX_WIDTH, MIN_SIDE, MAX_HEIGHT, 1, START_AREA),
)


class Start(shapes.Place):
    """The first click, which is never a mine."""


class DealRequest(Struct, forbid_unknown_fields=True):
    """Give either a `level`, or `width`, `height` and `mine_count`.

    A `first_click` of `opening` keeps `start` and its neighbours clear. `safe` keeps only `start`
    clear, and needs `no_guess: false`. The mines must fit in the other cells. A `grade` needs
    `no_guess`. A request with a `seed` gives the same layout on every server of one release.
    """

    start: Start
    level: Literal["beginner", "intermediate", "expert"] | UnsetType = UNSET
    width: Annotated[int, Meta(ge=MIN_SIDE, le=MAX_WIDTH)] | UnsetType = UNSET
    height: Annotated[int, Meta(ge=MIN_SIDE, le=MAX_HEIGHT)] | UnsetType = UNSET
    mine_count: Annotated[int, Meta(ge=1)] | UnsetType = UNSET
    no_guess: bool = True
    first_click: FirstClick = "opening"
    grade: Grade | None = None
    seed: Annotated[str, Meta(max_length=100)] | None = None

    # For the contract: the rules between fields, which `size` and the dealer enforce.
    extra_schema: ClassVar[dict[str, Any]] = {
        "if": {"required": ["level"]},
        "then": {"properties": dict.fromkeys(Size._fields, False)},
        "else": {"required": list(Size._fields)},
        "dependentSchemas": {
            "first_click": {
                "if": {"properties": {"first_click": {"const": "safe"}}},
                "then": {"properties": {"no_guess": {"const": False}}, "required": ["no_guess"]},
            }
        },
    }

    def size(self) -> Size:
        match self.level, self.width, self.height, self.mine_count:
            case str(level), UnsetType(), UnsetType(), UnsetType():
                return LEVELS[level]
            case UnsetType(), int(width), int(height), int(mine_count):
                return Size(width, height, mine_count)
        raise InvalidRequest("Give either `level`, or all of `width`, `height` and `mine_count`.")


class Deal(Struct):
    board: shapes.Board
    position: shapes.Position


StartQuery = Annotated[
    str | None, query("The first cell, as `x,y`.", "0,0", pattern="^-?[0-9]{1,9},-?[0-9]{1,9}$")
]


@get("/v1/levels", operation_id="getLevels", summary="The standard levels and the custom limits")
async def get_levels() -> Levels:
    """Pass a level's name to `dealBoard`."""
    return STANDARD_LEVELS


@post(
    "/v1/boards",
    operation_id="dealBoard",
    summary="Deal a classic board",
    guards=[limit_costly_requests],
    errors=["outside-board", "too-many-mines", "bad-grade"],
    links=links_on_board("$response.body#/board/id", "$response.body#/position/grid"),
    example={"level": "beginner", "start": {"x": 4, "y": 4}},
)
async def deal_board(state: AppState, jobs: Injected[Jobs], data: JSONBody[DealRequest]) -> Deal:
    """`position` has `start` opened. If the work limit ends the search, `board.grade` is not the
    one asked for, or at worst the board is random and `board.no_guess` is false. With no `seed`, a
    retry gives another board.
    """
    size, start = data.size(), data.start.cell()
    board = await jobs.run(
        partial(
            deal_at_random,
            size,
            start,
            data.seed,
            no_guess=data.no_guess,
            grade=data.grade,
            first_click=data.first_click,
        )
    )
    grid, applied = play(board, checked_grid(board, None), [Move("open", *start)])
    sealed = shapes.Board.of(state.boards.sealer.seal(board), board)
    return Deal(sealed, shapes.Position.of(board, grid, applied))


@post(
    "/v1/boards/import",
    operation_id="importBoard",
    summary="Import an MBF board file",
    guards=[limit_costly_requests],
    errors=["bad-file", "outside-board", "move-not-allowed"],
    links=links_on_board("$response.body#/id"),
    example=bytes([5, 5, 0, 1, 4, 4]),
)
async def import_board_file(
    state: AppState, jobs: Injected[Jobs], body: RawBody, start: StartQuery = None
) -> shapes.Board:
    """Width and height (a byte each), the mine count (two bytes, big-endian), then x and y of each
    mine (a byte each, from 0). A `start` must be safe, and need not be a 0. By default it is the
    first 0 of the opening that reveals most, or null. `grade` and `no_guess` hold from there.
    """
    cell = Cell(*map(int, start.split(","))) if start else None
    try:
        board = await jobs.run(partial(import_board, body, start=cell))
    except BadFile:
        refuse_other_kinds(body)
        if not (name := apparent_format(body)):
            raise
        raise BadFile(
            f"This looks like a recorded game in the {name.upper()} format, not an MBF board. "
            f"Send it to /v1/recordings?format={name}.",
            "recording",
        ) from None
    return shapes.Board.of(state.boards.sealer.seal(board), board)


@get(
    "/v1/boards/{id:str}",
    operation_id="getBoard",
    summary="A board's size and rules",
    links={"playMoves": {"parameters": {"id": "$response.body#/id"}}},
)
async def get_board(id: BoardId, board: Injected[Board]) -> shapes.Board:
    """Dates run from 2000-01-01 to the latest date on Earth (UTC+14)."""
    return shapes.Board.of(id, board)
