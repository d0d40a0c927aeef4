"""Helpers and analysis."""

from functools import partial
from typing import Annotated, Any, ClassVar, Protocol

from litestar import post
from litestar.params import JSONBody
from msgspec import Meta, Struct

from fairmines.coach import daily_helpers
from fairmines.coach.analysis import Analysis, analyse
from fairmines.coach.cuts import SIDES, Side
from fairmines.coach.wording import Step
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.grid import Grid
from fairmines.engine.rules import checked_grid
from fairmines.web.contract.links import links_on_board
from fairmines.web.jobs.requests import Jobs
from fairmines.web.routes import shapes
from fairmines.web.routes.dependencies import Injected


class HelperRequest(Struct, forbid_unknown_fields=True, frozen=True):
    """No `grid` means all closed."""

    grid: shapes.Rows | None = None


class Help(Struct):
    """`steps` prove `cell`. They are empty for the start, which is safe by rule."""

    cell: Cell
    steps: list[Step]
    position: shapes.Position


class AnalysisRequest(Struct, forbid_unknown_fields=True):
    """`cut` names the sides where the board may go on. It cannot be given with `mine_count`.

    `start` is safe by rule: while it is closed it is the hint, with no steps.
    Among equally simple hints, the one nearest to `near` is given. `about` asks for the proof of
    one closed cell, or for an example in which it is a mine. `best_guess` asks for the cell most
    likely to win, when none is safe.
    """

    grid: shapes.Rows
    mine_count: (
        Annotated[int, Meta(ge=0, description="All the board's mines, flagged or not.")] | None
    ) = None
    start: shapes.Place | None = None
    near: shapes.Place | None = None
    about: shapes.Place | None = None
    best_guess: bool = False
    cut: Annotated[list[Side], Meta(max_length=len(SIDES))] = []

    # For the contract: a `mine_count` goes only with an empty `cut`.
    extra_schema: ClassVar[dict[str, Any]] = {
        "not": {
            "required": ["cut", "mine_count"],
            "properties": {"cut": {"minItems": 1}, "mine_count": {"type": "integer"}},
        }
    }


class Helper(Protocol):
    def __call__(
        self, board: Board, grid: Grid, budget: Budget, lang: str
    ) -> daily_helpers.Help: ...


_ALL_CLOSED = HelperRequest()
_HELPER_ROUTE: dict[str, Any] = {
    "status_code": 200,
    "errors": ["bad-grid", "grid-mismatch", "game-over", "no-certain-cell"],
    "links": links_on_board("$request.path.id", "$response.body#/position/grid"),
    "example": {},
}


async def _help(helper: Helper, board: Board, data: HelperRequest, jobs: Jobs, lang: str) -> Help:
    given = await jobs.run(partial(helper, board, checked_grid(board, data.grid), lang=lang))
    return Help(given.cell, given.steps, shapes.Position.of(board, given.grid, given.applied))


@post(
    "/v1/boards/{id:str}/helpers/reveal-safe",
    operation_id="revealSafe",
    summary="Open a cell that is certainly safe",
    **_HELPER_ROUTE,
)
async def reveal_safe(
    board: Injected[Board],
    jobs: Injected[Jobs],
    language: Injected[str],
    data: JSONBody[HelperRequest] = _ALL_CLOSED,
) -> Help:
    """Opens the start if it is closed, else a provable cell, lifting a wrong flag if need be. The
    server keeps no count of helpers.
    """
    return await _help(daily_helpers.reveal_safe, board, data, jobs, language)


@post(
    "/v1/boards/{id:str}/helpers/flag-mine",
    operation_id="flagMine",
    summary="Flag a cell that is certainly a mine",
    **_HELPER_ROUTE,
)
async def flag_mine(
    board: Injected[Board],
    jobs: Injected[Jobs],
    language: Injected[str],
    data: JSONBody[HelperRequest] = _ALL_CLOSED,
) -> Help:
    """Flags one unflagged cell that any technique proves to be a mine. The server keeps no count of
    helpers.
    """
    return await _help(daily_helpers.flag_mine, board, data, jobs, language)


@post(
    "/v1/analysis",
    operation_id="analyseGrid",
    summary="Exact odds, certain cells and a hint",
    status_code=200,
    errors=["bad-grid", "outside-board", "impossible-position"],
    example={"grid": ["11211", ".....", "....."], "mine_count": 4},
)
async def analyse_grid(
    jobs: Injected[Jobs], language: Injected[str], data: JSONBody[AnalysisRequest]
) -> Analysis:
    """Takes no board id, so it cannot peek, and never believes a flag. Past the work limit `exact`
    is false, `odds` is null, and the lists hold what was proven so far. With no `mine_count`, a
    cell is certain only if the numbers alone prove it, and there are no odds and no best guess.
    """
    job = partial(
        analyse,
        Grid.parse(data.grid),
        data.mine_count,
        cut=data.cut,
        start=data.start.cell() if data.start else None,
        near=data.near.cell() if data.near else None,
        about=data.about.cell() if data.about else None,
        best_guess=data.best_guess,
        lang=language,
    )
    return await jobs.run(job)
