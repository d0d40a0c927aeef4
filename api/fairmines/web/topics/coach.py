"""Helpers, analysis and review."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from fairmines.coach import helpers
from fairmines.coach.analysis import Analysis, analyse
from fairmines.coach.review import Review, review
from fairmines.coach.wording import Step
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.grid import Grid
from fairmines.engine.rules import Move, play, read_grid
from fairmines.web import wire
from fairmines.web.languages import CONTENT_LANGUAGE, LANG, language_of
from fairmines.web.route import Call, Route, on_board

_Helper = Callable[..., helpers.Help]


class HelperRequest(Struct, forbid_unknown_fields=True):
    """No `grid` means all closed."""

    grid: wire.Rows | None = None

    def __post_init__(self) -> None:
        wire.check_symbols(self.grid)


class Help(Struct):
    """`steps` prove `cell`. They are empty for the start, which is safe by rule."""

    cell: Cell
    steps: list[Step]
    position: wire.Position

    @classmethod
    def of(cls, board: Board, given: helpers.Help) -> "Help":
        return cls(given.cell, given.steps, wire.Position.of(board, given.grid, given.applied))


class Place(Struct, forbid_unknown_fields=True):
    """A cell, from 0 at the top left."""

    x: int
    y: int


class AnalysisRequest(Struct, forbid_unknown_fields=True):
    """`start` is safe by rule: while it is closed it is the hint, with no steps.

    Among equally simple hints, the one nearest to `near` is given. `about` asks for the proof of
    one closed cell, or for an example in which it is a mine. `best_guess` asks for the cell most
    likely to win, when none is safe.
    """

    grid: wire.Rows
    mine_count: Annotated[int, Meta(ge=0, description="All the board's mines, flagged or not.")]
    start: Place | None = None
    near: Place | None = None
    about: Place | None = None
    best_guess: bool = False

    def __post_init__(self) -> None:
        wire.check_symbols(self.grid)


class ReviewRequest(Struct, forbid_unknown_fields=True):
    """A whole finished game from all closed, first click included."""

    moves: wire.Moves


def _example_help(board: Board, helper: _Helper) -> Help:
    grid, _ = play(board, read_grid(board, None), [Move("open", 4, 4)])
    return Help.of(board, helper(board, grid, Budget()))


def _helper_route(helper: _Helper, path: str, name: str, summary: str, description: str) -> Route:
    return Route(
        "post",
        f"/v1/boards/{{id}}/helpers/{path}",
        name,
        summary,
        f"{description} The server keeps no count of helpers.",
        query=[LANG],
        headers=CONTENT_LANGUAGE,
        errors=["bad-grid", "grid-mismatch", "game-over", "no-certain-cell", "busy"],
        links=on_board("$request.path.id", "$response.body#/position/grid"),
        example_body={},
        example_answer=lambda call: _example_help(call.board(), helper),
    )


async def _help(call: Call, body: HelperRequest, helper: _Helper) -> Help:
    board = call.board()
    given = await call.run(
        partial(helper, lang=language_of(call)), board, read_grid(board, body.grid)
    )
    return Help.of(board, given)


@_helper_route(
    helpers.reveal_safe,
    "reveal-safe",
    "revealSafe",
    "Open a cell that is certainly safe",
    "Opens the start if it is closed, else a provable cell, lifting a wrong flag if need be.",
)
async def reveal_safe(call: Call, body: HelperRequest) -> Help:
    return await _help(call, body, helpers.reveal_safe)


@_helper_route(
    helpers.flag_mine,
    "flag-mine",
    "flagMine",
    "Flag a cell that is certainly a mine",
    "Flags one unflagged cell that any technique proves to be a mine.",
)
async def flag_mine(call: Call, body: HelperRequest) -> Help:
    return await _help(call, body, helpers.flag_mine)


@Route(
    "post",
    "/v1/analysis",
    "analyseGrid",
    "Exact odds, certain cells and a hint",
    "Takes no board id, so it cannot peek, and never believes a flag. Past the work limit "
    "`exact` is false, `odds` is null, and the lists hold what was proven so far.",
    query=[LANG],
    headers=CONTENT_LANGUAGE,
    errors=["bad-grid", "outside-board", "impossible-position", "busy"],
    example_body={"grid": ["11211", ".....", "....."], "mine_count": 4},
)
async def analyse_grid(call: Call, body: AnalysisRequest) -> Analysis:
    start, near, about = (
        Cell(at.x, at.y) if at else None for at in (body.start, body.near, body.about)
    )
    job = partial(analyse, start=start, near=near, about=about, best_guess=body.best_guess)
    return await call.run(
        partial(job, lang=language_of(call)), Grid.parse(body.grid), body.mine_count
    )


@Route(
    "post",
    "/v1/boards/{id}/review",
    "reviewGame",
    "Judge each move of a finished game",
    "The board's start counts as known to be safe, and so do its neighbours if it is a 0. "
    "`turning_point` is null after a win.",
    cost="costly",
    query=[LANG],
    headers=CONTENT_LANGUAGE,
    errors=["outside-board", "move-not-allowed", "game-not-over", "busy"],
    example_body={"moves": [{"action": "open", "x": 5, "y": 1}]},
)
async def review_game(call: Call, body: ReviewRequest) -> Review:
    moves = [Move(move.action, move.x, move.y) for move in body.moves]
    return await call.run(partial(review, lang=language_of(call)), call.board(), moves)
