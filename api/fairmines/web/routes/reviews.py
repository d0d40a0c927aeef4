"""Reviews of finished games."""

from functools import partial
from typing import Annotated, Literal

from litestar import post
from litestar.params import JSONBody
from msgspec import Meta, Struct

from fairmines.coach.review import Review, review
from fairmines.engine.board import CLASSIC, DAILY, MAX_HEIGHT, MAX_WIDTH, Board
from fairmines.engine.imported import check_start, checked_layout
from fairmines.engine.rules import Move
from fairmines.web.http.rate_limits import limit_costly_requests
from fairmines.web.jobs.requests import Jobs
from fairmines.web.routes import shapes
from fairmines.web.routes.dependencies import Injected


class ReviewRequest(Struct, forbid_unknown_fields=True):
    """A whole finished game from all closed, with its first click and those that had no effect.

    `par` asks for the fewest clicks that the server can find, which takes longer.
    """

    moves: shapes.Moves
    par: bool = False


class LayoutReviewRequest(ReviewRequest, kw_only=True):
    """A finished game with its board. `kind` names the rules, and `start` must be a safe cell."""

    layout: Annotated[
        list[Annotated[str, Meta(min_length=1, max_length=MAX_WIDTH)]],
        Meta(
            min_length=1,
            max_length=MAX_HEIGHT,
            description="One string a row: `*` for a mine, `.` for a safe cell.",
        ),
    ]
    kind: Literal["daily", "classic"] = "classic"
    start: shapes.Place | None = None


_ERRORS = ["outside-board", "move-not-allowed", "game-not-over"]


async def _reviewed(board: Board, data: ReviewRequest, jobs: Jobs, language: str) -> Review:
    moves = [Move(move.action, move.x, move.y) for move in data.moves]
    return await jobs.run(partial(review, board, moves, lang=language, par=data.par))


@post(
    "/v1/boards/{id:str}/review",
    operation_id="reviewGame",
    summary="Judge each move of a finished game",
    status_code=200,
    guards=[limit_costly_requests],
    errors=_ERRORS,
    example={"moves": [{"action": "open", "x": 5, "y": 1}]},
)
async def review_game(
    board: Injected[Board],
    jobs: Injected[Jobs],
    language: Injected[str],
    data: JSONBody[ReviewRequest],
) -> Review:
    """The board's start counts as known to be safe, and so do its neighbours if it is a 0.
    `turning_point` is null after a win.
    """
    return await _reviewed(board, data, jobs, language)


@post(
    "/v1/review",
    operation_id="reviewLayout",
    summary="Judge a finished game on a layout of your own",
    status_code=200,
    guards=[limit_costly_requests],
    errors=["bad-grid", *_ERRORS],
    example={
        "layout": ["...*", "...."],
        "start": {"x": 0, "y": 0},
        "moves": [{"action": "open", "x": 0, "y": 0}, {"action": "open", "x": 3, "y": 1}],
        "par": True,
    },
)
async def review_layout(
    jobs: Injected[Jobs], language: Injected[str], data: JSONBody[LayoutReviewRequest]
) -> Review:
    """Like `reviewGame`, with no board id. So it works on any server, whatever its secret."""
    layout = checked_layout(data.layout)
    start = data.start.cell() if data.start else None
    if start:
        check_start(layout, start)
    board = Board(layout, DAILY if data.kind == "daily" else CLASSIC, start, None)
    return await _reviewed(board, data, jobs, language)
