"""The `frontier` and `count` techniques: which cells are the same in every arrangement."""

from collections.abc import Iterable, Sequence

from fairmines.engine.budget import Budget
from fairmines.engine.errors import Contradiction, ImpossiblePosition
from fairmines.engine.frontier_sweep import Decided, Region
from fairmines.engine.geometry import CellMask

WRONG_TOTAL = "No arrangement that fits the numbers has that many mines: check mine_count."


def by_frontier(region: Region, budget: Budget) -> Decided:
    outcomes = region.outcomes(budget)
    if not outcomes:
        raise Contradiction
    return region.decided_by(outcomes[0])


def _totals(reached: int, choices: Iterable[Iterable[int]]) -> int:
    """Bit n is set if n is a sum of one count from each choice and a bit of `reached`."""
    for counts in choices:
        before, reached = reached, 0
        for count in counts:
            reached |= before << count
    return reached


def by_count(
    regions: Sequence[Region], undecided: CellMask, mines_left: int, budget: Budget
) -> Decided:
    """All that is certain when `mines_left` lie in `undecided`, the regions' cells included."""
    # The sweeps pay for themselves. This is for summing all the other regions, once for each.
    budget.spend(20 + 2 * len(regions) ** 2)
    outcomes = [region.outcomes(budget, counted=True) for region in regions]
    far = undecided
    for region in regions:
        far ^= region.cells
    far_size = far.bit_count()

    near_totals = _totals(1, outcomes)
    most = min(mines_left, near_totals.bit_length())
    far_counts = [
        mines_left - near
        for near in range(max(0, mines_left - far_size), most + 1)
        if near_totals >> near & 1
    ]
    if not far_counts:
        raise ImpossiblePosition(WRONG_TOTAL)
    safe = far if far_counts == [0] else 0
    mines = far if far_counts == [far_size] else 0

    for position, region in enumerate(regions):
        others = outcomes[:position] + outcomes[position + 1 :]
        elsewhere = _totals((2 << far_size) - 1, others)
        marks = 0
        for count, count_marks in outcomes[position].items():
            if count <= mines_left and elsewhere >> (mines_left - count) & 1:
                marks |= count_marks
        decided = region.decided_by(marks)
        safe |= decided.safe
        mines |= decided.mines
    return Decided(safe, mines)
