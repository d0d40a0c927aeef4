"""Explains a proven `frontier` or `count` deduction by what the opposite would break."""

from itertools import permutations
from typing import Literal, NamedTuple

from fairmines.coach.knowledge import Knowledge, single
from fairmines.coach.proofs.deductions import Deduction
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.frontier_sweep import Clue

# A reason that takes more work than this to find is too long to tell.
_TELLING_STEPS = 20_000
_TotalFault = Literal["count-too-many", "count-too-few"]


class Fault(NamedTuple):
    """After the numbers of `path` are settled in turn, `victim` cannot be met.

    With a `rival`, it is short only because that number limits the cells that they share.
    """

    path: list[int]
    victim: int
    too_many: bool = False
    rival: int | None = None


def _suppose_otherwise(deduction: Deduction, known: Knowledge) -> Knowledge:
    return known.given(safe=deduction.mines, mines=deduction.safe)


def hub_of(deduction: Deduction, known: Knowledge) -> int | None:
    """A number beside the safe cell that the other numbers fill up between them."""
    clues = {index: known.clue_at(index) for index in deduction.clues}
    for hub, (cells, missing) in clues.items():
        if not cells & deduction.safe:
            continue
        used, forced = deduction.safe, 0
        for index, (other_cells, other_missing) in clues.items():
            if index != hub and not other_cells & cells & used:
                used |= other_cells & cells
                forced += max(0, other_missing - (other_cells & ~cells).bit_count())
        if forced == missing:
            return hub
    return None


def find_fault(deduction: Deduction, known: Knowledge) -> Fault | None:
    """Supposes the opposite, and follows single numbers until one breaks."""
    supposed = _suppose_otherwise(deduction, known)
    path: list[int] = []
    while True:
        clues = {index: supposed.clue_at(index) for index in deduction.clues if index not in path}
        for index, (cells, missing) in clues.items():
            if not 0 <= missing <= cells.bit_count():
                return Fault(path, index, too_many=missing < 0)
        for index, clue in clues.items():
            if decided := single(clue):
                supposed.learn(decided)
                path.append(index)
                break
        else:
            return _clash(clues, path)


def _clash(clues: dict[int, Clue], path: list[int]) -> Fault | None:
    for victim, rival in permutations(clues, 2):
        (cells, missing), (rival_cells, allowed) = clues[victim], clues[rival]
        if missing > (cells & ~rival_cells).bit_count() + allowed:
            return Fault(path, victim, rival=rival)
    return None


def total_fault(deduction: Deduction, known: Knowledge) -> _TotalFault | None:
    """Supposes the opposite, and tells on which side of the total the mines would then fall."""
    supposed = _suppose_otherwise(deduction, known)
    budget = Budget(_TELLING_STEPS)
    try:
        regions = supposed.regions(budget, sum(1 << index for index in deduction.clues))
        counts = [region.outcomes(budget, counted=True) for region in regions]
    except OutOfWork:
        return None
    if not all(counts):
        return None
    if sum(map(min, counts)) > supposed.mines_left:
        return "count-too-many"
    far = supposed.undecided.bit_count() - sum(region.cells.bit_count() for region in regions)
    return "count-too-few" if sum(map(max, counts)) + far < supposed.mines_left else None
