"""Puzzles to train on."""

from datetime import timedelta
from typing import Annotated

from litestar import Response
from litestar.openapi.spec import Example
from litestar.params import QueryParameter
from msgspec import Struct

from fairmines.coach.puzzles import Puzzle, Theme, make_puzzles
from fairmines.web.dates import latest_date_on_earth
from fairmines.web.http.rate_limits import count_costly
from fairmines.web.jobs.requests import Jobs
from fairmines.web.routes.dependencies import AppState, Injected, choice_query, get
from fairmines.web.routes.languages import CONTENT_LANGUAGE, with_content_language

ThemeQuery = Annotated[
    str | None,
    choice_query(
        Theme,
        "What the easiest safe cell needs. With none, the puzzles rise in difficulty.",
        "1-2-1",
    ),
]
SeedQuery = Annotated[
    str | None,
    QueryParameter(
        max_length=100,
        description="Gives the same puzzles on every server of one release. "
        "With none, they are random.",
        examples=[Example(value="abc")],
    ),
]
CountQuery = Annotated[
    int, QueryParameter(ge=1, le=20, description="How many.", examples=[Example(value=1)])
]

_DAILY_COUNT = 5
_DATES_ON_EARTH = 3


class Puzzles(Struct):
    puzzles: list[Puzzle]


@get(
    "/v1/puzzles",
    operation_id="getPuzzles",
    summary="Puzzles",
    guards=[count_costly],
    response_headers=CONTENT_LANGUAGE,
)
async def get_puzzles(
    *,
    state: AppState,
    jobs: Injected[Jobs],
    theme: ThemeQuery = None,
    seed: SeedQuery = None,
    count: CountQuery = _DAILY_COUNT,
    language: Injected[str],
) -> Response[Puzzles]:
    """Small positions from real play, with their obvious mines flagged, in which the theme is the
    easiest way to a safe cell. Today's five have the date as their `seed`, and no `theme`.
    """
    latest = latest_date_on_earth(state.clock())
    dates = [str(latest - timedelta(days)) for days in range(_DATES_ON_EARTH)]
    if theme or count != _DAILY_COUNT or seed not in dates:
        puzzles = await jobs.run(make_puzzles, theme, seed, count, lang=language)
        return with_content_language(Puzzles(puzzles), language)
    # Everyone asks for these, so they are kept. Only current dates get in: nobody can flood it.
    for past in state.daily_puzzles.keys() - set(dates):
        del state.daily_puzzles[past]
    kept = state.daily_puzzles.setdefault(seed, {})
    if language not in kept:
        kept[language] = await jobs.run(make_puzzles, None, seed, count, lang=language)
    return with_content_language(Puzzles(kept[language]), language)
