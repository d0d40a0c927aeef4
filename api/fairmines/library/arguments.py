"""Checks what a program passes in, as the API's schema does for a request."""

from collections.abc import Iterable
from operator import index
from typing import SupportsIndex, TypeAlias

from fairmines.coach.cuts import SIDES, Side
from fairmines.engine.board import LEVELS, MAX_HEIGHT, MAX_WIDTH, MIN_SIDE, Size
from fairmines.engine.cell import Cell
from fairmines.engine.errors import InvalidRequest

# A `Cell`, or x and y.
CellLike: TypeAlias = Iterable[int]


def whole_number(name: str, value: SupportsIndex) -> int:
    # NumPy's integers have a fixed width, and would overflow in a set of cells.
    try:
        return index(value)
    except TypeError:
        raise InvalidRequest(f"`{name}` must be a whole number, not {value!r}.") from None


def seed_of(value: str | SupportsIndex | None) -> str | None:
    if isinstance(value, str | None):
        return value
    try:
        return str(index(value))
    except TypeError:
        raise InvalidRequest(f"`seed` must be text or a whole number, not {value!r}.") from None


def language_of(value: str) -> str:
    """As in the API, an unknown language gives English."""
    if not isinstance(value, str):
        raise InvalidRequest(f"`lang` must be a language such as 'de', not {value!r}.")
    return value


def cell_of(name: str, value: CellLike | None) -> Cell | None:
    if value is None:
        return None
    try:
        x, y = map(index, value)
    except (TypeError, ValueError):
        raise InvalidRequest(f"`{name}` must be a cell such as (3, 4), not {value!r}.") from None
    return Cell(x, y)


def sides_of(value: Iterable[Side]) -> list[Side]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        sides = list(value)
        if all(side in SIDES for side in sides):
            return sides
    raise InvalidRequest(f"`cut` must be a list of sides from {list(SIDES)}, not {value!r}.")


def size_of(level: str | Iterable[int]) -> Size:
    try:
        size = LEVELS[level] if isinstance(level, str) else Size(*map(index, level))
    except (KeyError, TypeError):
        raise InvalidRequest(
            f"The level must be {', '.join(LEVELS)} or (width, height, mine_count), not {level!r}."
        ) from None
    width, height, mine_count = size
    if not (MIN_SIDE <= width <= MAX_WIDTH and MIN_SIDE <= height <= MAX_HEIGHT and mine_count > 0):
        raise InvalidRequest(
            f"A board is {MIN_SIDE} to {MAX_WIDTH} wide and {MIN_SIDE} to {MAX_HEIGHT} high, with "
            f"at least one mine, not {width}×{height} with {mine_count}."
        )
    return size
