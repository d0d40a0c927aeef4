"""Puzzles to train on."""

from datetime import timedelta
from functools import partial
from typing import Annotated, cast

from msgspec import Struct

from fairmines.coach.puzzles import MAX_PUZZLES, Puzzle, Theme, make_puzzles
from fairmines.web.dates import latest_date_on_earth
from fairmines.web.http.methods import get
from fairmines.web.http.rate_limits import limit_costly_requests
from fairmines.web.jobs.requests import Jobs
from fairmines.web.routes.dependencies import Injected
from fairmines.web.routes.parameters import one_of, query
from fairmines.web.state import AppState

ThemeQuery = Annotated[
    str | None,
    one_of(Theme, "What the easiest safe cell needs. With none, they get harder.", "1-2-1"),
]
SeedQuery = Annotated[
    str | None,
    query("Gives the same puzzles on every server of one release.", "abc", max_length=100),
]
CountQuery = Annotated[int, query("How many.", 1, ge=1, le=MAX_PUZZLES)]

_DAILY_COUNT = 5
_DATES_ON_EARTH = 3


class Puzzles(Struct):
    puzzles: list[Puzzle]


@get(
    "/v1/puzzles",
    operation_id="getPuzzles",
    summary="Puzzles",
    guards=[limit_costly_requests],
)
async def get_puzzles(
    *,
    state: AppState,
    jobs: Injected[Jobs],
    theme: ThemeQuery = None,
    seed: SeedQuery = None,
    count: CountQuery = _DAILY_COUNT,
    language: Injected[str],
) -> Puzzles:
    """Small positions from real play, with their obvious mines flagged, in which the theme is the
    easiest way to a safe cell. Today's five have the date as their `seed`, and no `theme`. With
    no `seed`, they are random.
    """
    latest = latest_date_on_earth(state.clock())
    dates = [str(latest - timedelta(days)) for days in range(_DATES_ON_EARTH)]
    # The query's pattern has let only a theme through.
    make = partial(make_puzzles, cast(Theme | None, theme), seed, count, lang=language)
    if theme or count != _DAILY_COUNT or seed not in dates:
        return Puzzles(await jobs.run(make))
    # Everyone asks for these, so they are kept. Only current dates get in: nobody can flood it.
    for past in state.daily_puzzles.keys() - set(dates):
        del state.daily_puzzles[past]
    kept = state.daily_puzzles.setdefault(seed, {})
    if language not in kept:
        kept[language] = await jobs.run(make)
    return Puzzles(kept[language])
