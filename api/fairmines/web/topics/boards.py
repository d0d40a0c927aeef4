"""Dealing, importing and describing boards."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from fairmines.engine.board import (
    CLASSIC,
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
from fairmines.engine.errors import BadFile
from fairmines.engine.mbf import import_board
from fairmines.engine.rules import Move, play, read_grid
from fairmines.recordings.formats import apparent_format
from fairmines.web import wire
from fairmines.web.route import Call, Query, Route, on_board
from fairmines.web.worker import deal_at_random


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


class Start(Struct, forbid_unknown_fields=True):
    """The first click. It and its neighbours hold no mine."""

    x: int
    y: int


Seed = Annotated[
    str,
    Meta(
        max_length=100,
        description="The same request then gives the same layout on every server of one release.",
    ),
]


class DealRequest(Struct, forbid_unknown_fields=True):
    width: Annotated[int, Meta(ge=MIN_SIDE, le=MAX_WIDTH)]
    height: Annotated[int, Meta(ge=MIN_SIDE, le=MAX_HEIGHT)]
    mine_count: Annotated[int, Meta(ge=1, description="At most width × height − 9.")]
    start: Start
    no_guess: bool = True
    grade: Annotated[Grade, Meta(description="The grade wanted. It needs `no_guess`.")] | None = (
        None
    )
    seed: Seed | None = None


class Deal(Struct):
    board: wire.Board
    position: wire.Position


IMPORT_START = Query[str | None](
    "start",
    Annotated[str, Meta(pattern="^-?[0-9]{1,9},-?[0-9]{1,9}$")],
    "The first cell, as `x,y`. It must be safe, and need not be a 0.",
    example="0,0",
    default=None,
)


def _sealed(call: Call, board: Board) -> wire.Board:
    return wire.Board.of(call.services.boards.sealer.seal(board), board)


def _opened(call: Call, board: Board, start: Cell) -> Deal:
    grid, applied = play(board, read_grid(board, None), [Move("open", start.x, start.y)])
    return Deal(_sealed(call, board), wire.Position.of(board, grid, applied))


def _example_board(call: Call) -> Board:
    daily = call.board()
    return Board(daily.layout, CLASSIC, daily.start, daily.grade)


@Route(
    "get",
    "/v1/levels",
    "getLevels",
    "The standard levels and the custom limits",
    "Pass a level's size to `dealBoard`.",
)
async def get_levels(call: Call) -> Levels:
    return STANDARD_LEVELS


@Route(
    "post",
    "/v1/boards",
    "dealBoard",
    "Deal a classic board",
    "`position` has `start` opened. If the work limit ends the search, `board.grade` is not the "
    "one asked for, or at worst the board is random and `board.no_guess` is false. With no `seed`, "
    "a retry gives another board.",
    status=201,
    cost="costly",
    errors=["outside-board", "too-many-mines", "bad-grade", "busy"],
    links=on_board("$response.body#/board/id", "$response.body#/position/grid"),
    example_body={"width": 9, "height": 9, "mine_count": 10, "start": {"x": 4, "y": 4}},
    example_answer=lambda call: _opened(call, _example_board(call), Cell(4, 4)),
)
async def deal_board(call: Call, body: DealRequest) -> Deal:
    size, start = Size(body.width, body.height, body.mine_count), Cell(body.start.x, body.start.y)
    board = await call.run(deal_at_random, size, start, body.no_guess, body.grade, body.seed)
    return _opened(call, board, start)


@Route(
    "post",
    "/v1/boards/import",
    "importBoard",
    "Import an MBF board file",
    "Width and height (a byte each), the mine count (two bytes, big-endian), then x and y of "
    "each mine (a byte each, from 0). Unless the query gives a `start`, it is the first 0 of the "
    "opening that reveals most, or null if there is none. `grade` and `no_guess` hold from there.",
    status=201,
    cost="costly",
    query=[IMPORT_START],
    errors=["bad-file", "outside-board", "move-not-allowed", "busy"],
    links=on_board("$response.body#/id"),
    example_body=bytes([5, 5, 0, 1, 4, 4]),
    example_answer=lambda call: _sealed(call, _example_board(call)),
)
async def import_file(call: Call, body: bytes) -> wire.Board:
    text = call.query(IMPORT_START)
    start = Cell(*map(int, text.split(","))) if text else None
    try:
        return _sealed(call, await call.run(partial(import_board, start=start), body))
    except BadFile:
        if not (name := apparent_format(body)):
            raise
        raise BadFile(
            f"This looks like a recorded game in the {name.upper()} format, not an MBF board. "
            f"Send it to /v1/recordings?format={name}."
        ) from None


@Route(
    "get",
    "/v1/boards/{id}",
    "getBoard",
    "A board's size and rules",
    "Dates run from 2000-01-01 to the latest date on Earth (UTC+14).",
    links={"playMoves": {"parameters": {"id": "$response.body#/id"}}},
)
async def get_board(call: Call) -> wire.Board:
    return wire.Board.of(call.board_id, call.board())
