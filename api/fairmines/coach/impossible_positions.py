"""Finds a few numbers that contradict each other, in a position that is impossible."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate
from operator import or_

from fairmines.coach.choosing import nearest_first
from fairmines.coach.knowledge import Knowledge
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.errors import Contradiction, ImpossiblePosition
from fairmines.engine.geometry import CellMask, Geometry, indices

_MOST_NAMED = 8


def explain_contradiction(known: Knowledge, budget: Budget) -> ImpossiblePosition:
    """The refusal of a grid whose numbers contradict each other. `known` is what is given.

    None of the numbers that it names can be left out, unless the work ran out first.
    """
    grid = known.grid

    def clashes(numbers: CellMask, sweeping: bool) -> bool:
        trial = known.given()
        try:
            trial.use_pairs(budget, numbers)
        except Contradiction:
            return True
        regions = trial.regions(budget, numbers) if sweeping else []
        return not all(region.outcomes(budget) for region in regions)

    numbers = _overlarge(known) or grid.opened
    with suppress(OutOfWork):
        # Sweeping a whole board may be out of reach, so pairs narrow it down first if they can.
        pairs_suffice = clashes(numbers, sweeping=False)
        for sweeping in [False, True] if pairs_suffice else [True]:
            for fewer in _shrink(grid.geometry, numbers, partial(clashes, sweeping=sweeping)):
                numbers = fewer
    return ImpossiblePosition(_describe(known, numbers), cells=grid.geometry.list_cells(numbers))


def _overlarge(known: Knowledge) -> CellMask:
    """The first number that has too few closed neighbours for its mines, if any."""
    for index in indices(known.grid.opened):
        cells, missing = known.clue_at(index)
        if missing > cells.bit_count():
            return 1 << index
    return 0


def _shrink(
    geometry: Geometry, numbers: CellMask, clashes: Callable[[CellMask], bool]
) -> Iterator[CellMask]:
    """Ever smaller sets that clash.

    Suspects join the culprits one by one, and the one that makes them clash is a culprit too. Those
    after it are cleared. The rest are then tried nearest first, which keeps the set together.
    """
    culprits, suspects = 0, indices(numbers)
    while not clashes(culprits):
        sets = list(accumulate((1 << index for index in suspects), or_, initial=culprits))[1:]
        place = bisect_left(sets, True, key=clashes)
        yield sets[place]
        culprit = suspects[place]
        culprits |= 1 << culprit
        suspects = nearest_first(geometry, sets[place] ^ culprits, geometry.cell_at(culprit))
    yield culprits


def _describe(known: Knowledge, numbers: CellMask) -> str:
    grid = known.grid
    names = [
        "the {} at ({}, {})".format(grid.number_at(index), *grid.geometry.cell_at(index))
        for index in indices(numbers)
    ]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more numbers"]
    *others, last = names
    proviso = ", with the start safe" if known.safe & grid.geometry.spread(numbers) else ""
    if not others:
        return f"There are too few closed cells around {last} for its mines{proviso}."
    return (
        f"The numbers contradict each other{proviso}: no arrangement of mines fits "
        f"{', '.join(others)} and {last} at once."
    )
