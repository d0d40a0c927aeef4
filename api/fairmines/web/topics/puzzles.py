"""Puzzles to train on."""

from datetime import timedelta
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from fairmines.coach.puzzles import Puzzle, Theme, make_puzzles
from fairmines.web.dates import latest_date_on_earth
from fairmines.web.languages import CONTENT_LANGUAGE, LANG, language_of
from fairmines.web.route import Call, Query, Route

THEME: Query[Theme | None] = Query(
    "theme",
    Theme,
    "What the easiest safe cell needs. With none, the puzzles rise in difficulty.",
    example="1-2-1",
    default=None,
)
SEED: Query[str | None] = Query(
    "seed",
    Annotated[str, Meta(max_length=100)],
    "Gives the same puzzles on every server of one release. With none, they are random.",
    example="abc",
    default=None,
)
COUNT = Query("count", Annotated[int, Meta(ge=1, le=20)], "How many.", example=1, default=5)

_DATES_ON_EARTH = 3
# Everyone asks for these, so they are made once. Only current dates get in: nobody can flood it.
_five_by_date: dict[str, dict[str, list[Puzzle]]] = {}


class Puzzles(Struct):
    puzzles: list[Puzzle]


@Route(
    "get",
    "/v1/puzzles",
    "getPuzzles",
    "Puzzles",
    "Small positions from real play, with their obvious mines flagged, in which the theme is the "
    "easiest way to a safe cell. Today's five have the date as their `seed`, and no `theme`.",
    cost="costly",
    query=[THEME, SEED, COUNT, LANG],
    headers=CONTENT_LANGUAGE,
    errors=["busy"],
)
async def get_puzzles(call: Call) -> Puzzles:
    theme, seed, count = call.query(THEME), call.query(SEED), call.query(COUNT)
    latest = latest_date_on_earth(call.services.clock())
    dates = [str(latest - timedelta(days)) for days in range(_DATES_ON_EARTH)]
    language = language_of(call)
    make = partial(make_puzzles, lang=language)
    if theme or count != COUNT.default or seed not in dates:
        return Puzzles(await call.run(make, theme, seed, count))
    by_language = _five_by_date.setdefault(seed, {})
    if language not in by_language:
        by_language[language] = await call.run(make, None, seed, count)
        for past in _five_by_date.keys() - set(dates):
            del _five_by_date[past]
    return Puzzles(by_language[language])
