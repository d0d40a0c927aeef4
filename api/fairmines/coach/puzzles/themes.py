"""Which theme is the easiest way to a safe cell."""

from typing import Literal, TypeAlias, get_args

from fairmines.coach.knowledge import Knowledge, deciding_pairs
from fairmines.coach.proofs.patterns import pattern_of
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask

Theme: TypeAlias = Literal[
    "single", "1-1", "1-2", "1-2-1", "1-2-2-1", "disguised", "frontier", "count"
]
# From easy to hard.
THEMES: tuple[Theme, ...] = get_args(Theme)


def pair_themes(known: Knowledge, budget: Budget) -> dict[Theme | None, CellMask]:
    """The cells that pairs prove safe, by theme. None is a pair in plain sight that has no name.

    A disguised pair with no name is harder than any of these, and is left out. A pattern in plain
    sight that finds only mines is there with no cells.
    """
    geometry = known.grid.geometry
    beside_a_mine = geometry.spread(known.mines)
    found: dict[Theme | None, CellMask] = {}
    for more, fewer, decided in deciding_pairs(known.clues(budget), geometry.stride):
        unnamed = None, bool(beside_a_mine & (1 << more | 1 << fewer))
        name, is_disguised = pattern_of((more, fewer), known) or unnamed
        is_plain_pattern = name is not None and not is_disguised
        is_easy_to_spot = name is not None or not is_disguised
        if is_plain_pattern or (is_easy_to_spot and decided.safe):
            theme: Theme | None = "disguised" if is_disguised else name
            found[theme] = found.get(theme, 0) | decided.safe
    return found
