"""Today's board."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from fairmines.web.contract.links import links_on_board
from fairmines.web.dates import local_day
from fairmines.web.http.methods import get
from fairmines.web.routes import shapes
from fairmines.web.routes.parameters import query
from fairmines.web.state import AppState

TimeZone = Annotated[str, query("An IANA time zone.", "Europe/Berlin")]


class Allowance(Struct):
    """Uses of each helper a day. The client counts them."""

    reveal_safe: int
    flag_mine: int


class Daily(Struct):
    """`next_at` is when the next date begins in the time zone, and `now` the server's clock."""

    date: date
    next_at: Annotated[datetime, Meta(tz=True)]
    now: Annotated[datetime, Meta(tz=True)]
    board: shapes.Board
    helpers: Allowance


@get(
    "/v1/daily",
    operation_id="getDaily",
    summary="Today's board",
    errors=["unknown-time-zone"],
    links=links_on_board("$response.body#/board/id"),
)
async def get_daily(state: AppState, tz: TimeZone = "UTC") -> Daily:
    """The day is the calendar date in `tz`, by the server's clock."""
    now, settings = state.clock(), state.settings
    today, next_at = local_day(now, tz)
    board = shapes.Board.of(str(today), state.boards.find(str(today)))
    return Daily(today, next_at, now, board, Allowance(settings.reveal_safe, settings.flag_mine))
