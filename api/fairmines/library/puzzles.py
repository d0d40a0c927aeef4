"""Puzzles to train on."""

from fairmines.coach.puzzles import MAX_PUZZLES, THEMES, Puzzle, Theme, make_puzzles
from fairmines.coach.wording import ENGLISH
from fairmines.engine.budget import Budget
from fairmines.engine.errors import InvalidRequest
from fairmines.library.arguments import language_of, seed_of, whole_number


def puzzles(
    theme: Theme | None = None,
    *,
    seed: str | int | None = None,
    count: int = 5,
    lang: str = ENGLISH,
) -> list[Puzzle]:
    """The puzzles of `GET /v1/puzzles`: small positions in which `theme` finds a safe cell.

    With no `theme` they rise in difficulty, and with no `seed` they are random.
    """
    if theme not in (None, *THEMES):
        raise InvalidRequest(f"`theme` must be one of {', '.join(THEMES)}, not {theme!r}.")
    count = whole_number("count", count)
    if not 1 <= count <= MAX_PUZZLES:
        raise InvalidRequest(f"`count` must be 1 to {MAX_PUZZLES}, not {count}.")
    return make_puzzles(theme, seed_of(seed), count, Budget(), language_of(lang))
