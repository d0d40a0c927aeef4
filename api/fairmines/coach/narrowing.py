"""Finds a small set of numbers that proves a cell by `frontier` or `count`."""

from contextlib import suppress
from typing import NamedTuple

from fairmines.coach.deductions import Technique
from fairmines.coach.knowledge import Knowledge
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.certainty import by_count, by_frontier
from fairmines.engine.geometry import Cells, Geometry, first, indices
from fairmines.engine.sweep import Decided

_TARGETS_TRIED = 6


class Argument(NamedTuple):
    """The claim that these numbers (and, for `count`, the total) decide the target."""

    technique: Technique
    numbers: Cells
    target: Cells

    def consequences(self, known: Knowledge, budget: Budget) -> Decided:
        regions = known.regions(budget, self.numbers)
        if self.technique == "count":
            return by_count(regions, known.undecided, known.mines_left, budget)
        for region in regions:
            if region.cells & self.target:
                return by_frontier(region, budget)
        return Decided(0, 0)

    def holds(self, known: Knowledge, budget: Budget) -> bool:
        return bool(self.consequences(known, budget).cells & self.target)


def narrow(known: Knowledge, provable: Cells, budget: Budget) -> Argument:
    """An argument for one of `provable`, from which no number can be left out.

    `known` is all that `single` and `pair` give. If the work runs out while numbers are being left
    out, the argument is merely longer than it need be.
    """
    geometry = known.grid.geometry
    numbers = known.grid.opened & geometry.spread(known.undecided)
    argument = _local_argument(known, numbers, provable, budget)
    if argument is None:
        # A cell that no number touches has the plainest reason: the mines are used up elsewhere.
        far = provable & ~geometry.spread(numbers)
        argument = Argument("count", numbers, first(far or provable))
    with suppress(OutOfWork):
        for index in _nearest_first(geometry, argument.numbers, argument.target)[::-1]:
            shorter = argument._replace(numbers=argument.numbers ^ 1 << index)
            if shorter.holds(known, budget):
                argument = shorter
    return argument


def _local_argument(
    known: Knowledge, numbers: Cells, provable: Cells, budget: Budget
) -> Argument | None:
    """Widens a circle of numbers around each candidate until one of them is proven."""
    geometry = known.grid.geometry
    for region in known.regions(budget):
        if region.cells & provable and (targets := by_frontier(region, budget).cells & provable):
            numbers &= geometry.spread(region.cells)
            break
    else:
        return None
    circles = {
        1 << index: _nearest_first(geometry, numbers, 1 << index)
        for index in indices(targets)[:_TARGETS_TRIED]
    }
    size = 4
    while size < numbers.bit_count():
        for target, circle in circles.items():
            argument = Argument("frontier", sum(1 << index for index in circle[:size]), target)
            if argument.holds(known, budget):
                return argument
        size *= 2
    return Argument("frontier", numbers, first(targets))


def _nearest_first(geometry: Geometry, numbers: Cells, target: Cells) -> list[int]:
    centre = geometry.first_cell(target)

    def distance(index: int) -> int:
        x, y = geometry.cell_at(index)
        return (x - centre.x) ** 2 + (y - centre.y) ** 2

    return sorted(indices(numbers), key=distance)
