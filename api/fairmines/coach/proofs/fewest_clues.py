"""Finds a small set of numbers that proves a cell by `frontier` or `count`."""

from contextlib import suppress
from typing import NamedTuple

from fairmines.coach.choosing import distance, nearest_first, prefer_unflagged
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs.deductions import Technique
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.certainty import by_count, by_frontier
from fairmines.engine.frontier_sweep import Decided
from fairmines.engine.geometry import CellMask

_TARGETS_TRIED = 6


class Argument(NamedTuple):
    """The claim that these numbers (and, for `count`, the total) decide the target."""

    technique: Technique
    numbers: CellMask
    target: CellMask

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


def fewest_clues(
    known: Knowledge, provable: CellMask, budget: Budget, near: Cell | None = None
) -> Argument:
    """An argument for one of `provable`, from which no number can be left out.

    `known` is all that `single` and `pair` give. If the work runs out while numbers are being left
    out, the argument is merely longer than it need be.
    """
    geometry = known.grid.geometry
    numbers = known.grid.opened & geometry.spread(known.undecided)
    argument = _local_argument(known, numbers, provable, budget, near)
    if argument is None:
        # A cell that no number touches has the plainest reason: the mines are used up elsewhere.
        wanted = prefer_unflagged(known.grid, provable)
        targets = wanted & ~geometry.spread(numbers) or wanted
        argument = Argument("count", numbers, 1 << nearest_first(geometry, targets, near)[0])
    centre = geometry.first_cell(argument.target)
    with suppress(OutOfWork):
        for index in nearest_first(geometry, argument.numbers, centre)[::-1]:
            shorter = argument._replace(numbers=argument.numbers ^ 1 << index)
            if shorter.holds(known, budget):
                argument = shorter
    return argument


def _local_argument(
    known: Knowledge, numbers: CellMask, provable: CellMask, budget: Budget, near: Cell | None
) -> Argument | None:
    """Widens a circle of numbers around each candidate until one of them is proven."""
    geometry = known.grid.geometry
    region_cells, targets = _region_to_argue_in(known, provable, budget, near)
    if not targets:
        return None
    numbers &= geometry.spread(region_cells)
    circles = {
        1 << index: nearest_first(geometry, numbers, geometry.cell_at(index))
        for index in nearest_first(geometry, targets, near)[:_TARGETS_TRIED]
    }
    size = 4
    while size < numbers.bit_count():
        for target, circle in circles.items():
            argument = Argument("frontier", sum(1 << index for index in circle[:size]), target)
            if argument.holds(known, budget):
                return argument
        size *= 2
    return Argument("frontier", numbers, next(iter(circles)))


def _region_to_argue_in(
    known: Knowledge, provable: CellMask, budget: Budget, near: Cell | None
) -> tuple[CellMask, CellMask]:
    """The cells of the smallest or nearest region that proves any, and those that it proves."""
    grid = known.grid
    regions = [region for region in known.regions(budget) if region.cells & provable]
    if near:
        regions.sort(key=lambda region: distance(grid.geometry, region.cells & provable, near))
    wanted = prefer_unflagged(grid, provable)
    flagged = []
    for region in regions:
        if targets := by_frontier(region, budget).cells & provable:
            if targets & wanted:
                return region.cells, targets & wanted
            flagged.append((region.cells, targets))
    return flagged[0] if flagged else (0, 0)
