"""The exact chance of a mine in every undecided cell, by counting the board's arrangements."""

from operator import mul
from random import Random
from typing import NamedTuple

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds.board_count import BoardCount
from fairmines.coach.odds.region_count import RegionCount
from fairmines.engine.budget import Budget
from fairmines.engine.errors import ImpossiblePosition
from fairmines.engine.frontier_sweep import Decided
from fairmines.engine.geometry import CellMask, indices


class Chance(NamedTuple):
    cells: CellMask
    risk: float


def _slide(short: list[int], long: list[int]) -> list[int]:
    """The dot product of `short` with `long` at every offset where it fits."""
    return [sum(map(mul, short, long[at:])) for at in range(len(long) - len(short) + 1)]


def chances(known: Knowledge, budget: Budget) -> list[Chance]:
    """The chance of every cell that stays undecided. The certain ones are added to `known`.

    Take this row, with 2 mines. The two 1s make one region, and the cells f are far:

        a 1 b 1 c f f f

        mines near   ways   far mines   weight         weighted
        1 (b)        1      1           C(3, 1) = 3    3
        2 (a, c)     1      0           C(3, 0) = 1    1

    That is 4 arrangements. b is a mine in 3 of them, and a and c in 1. The far cells hold
    3 × 1 + 1 × 0 mines over all 4, which is 1/4 for each of the three.
    """
    whole = BoardCount(known, budget)
    far, weights, total = whole.far, whole.weights, whole.total
    far_mines = sum(map(mul, whole.weighted, whole.far_counts))
    sums = [(far, far.bit_count(), far_mines)] if far else []
    # `weights` is always the ways to place all later regions and the far cells, by mines used.
    for part, earlier in zip(whole.parts[::-1], whole.so_far[::-1], strict=True):
        by_group = part.mines_by_group(_slide(earlier, weights), budget)
        for (cells, size, _), mines in zip(part.region.groups, by_group, strict=True):
            sums.append((cells, size, mines))
        weights = _slide(part.ways, weights)

    uncertain = []
    for cells, size, mines in sums:
        if mines == 0:
            known.learn(Decided(cells, 0))
        elif mines == size * total:
            known.learn(Decided(0, cells))
        else:
            uncertain.append(Chance(cells, mines / (size * total)))
    return uncertain


def count_arrangements(known: Knowledge, budget: Budget) -> int:
    """How many ways there are to place the mines left, which is 0 if none fits."""
    try:
        return BoardCount(known.given(), budget).total
    except ImpossiblePosition:
        return 0


def chance_of_any(cells: CellMask, known: Knowledge, budget: Budget) -> float:
    """The chance that at least one of these undecided cells is a mine."""
    total = count_arrangements(known, budget)
    return (total - count_arrangements(known.given(safe=cells), budget)) / total


def example_arrangement(known: Knowledge, budget: Budget) -> CellMask:
    """All the mines of one likely arrangement, under the player's flags where it has a choice.

    With no total, it has only the mines that the numbers need.
    """
    known, flags = known.given(), known.grid.flags
    if known.mine_count is None:
        known.use_pairs(budget)
        parts = [RegionCount(region, budget) for region in known.regions(budget)]
        return known.mines | sum(part.arrangement(part.fewest, flags) for part in parts)
    whole = BoardCount(known, budget)
    # Walking a group costs about as much as twenty trials in a sweep.
    budget.spend(20 * known.undecided.bit_count())
    # Mines in the regions still to fill, beyond their fewest.
    extra = whole.weighted.index(max(whole.weighted))
    far = indices(whole.far & ~flags)
    # Scattered, so that it looks like a board, and seeded, so that an answer repeats.
    Random(0).shuffle(far)
    far = indices(whole.far & flags) + far
    mines = sum(1 << index for index in far[: whole.far_counts[extra]])
    for part, earlier in zip(whole.parts[::-1], whole.so_far[::-1], strict=True):
        _, own = max(
            (ways * earlier[extra - own], own)
            for own, ways in enumerate(part.ways)
            if 0 <= extra - own < len(earlier)
        )
        mines |= part.arrangement(part.fewest + own, flags)
        extra -= own
    return mines | known.mines


def odds_table(known: Knowledge, uncertain: list[Chance]) -> list[list[float | None]]:
    """One row of chances for each row of the grid, with None where it is open."""
    geometry = known.grid.geometry
    parts = [*uncertain, Chance(known.safe, 0.0), Chance(known.mines, 1.0)]
    # The largest part, most often the far cells, is filled in without listing its cells.
    largest = max(parts, key=lambda part: part.cells.bit_count())
    bits = f"{largest.cells:0{geometry.span}b}"[::-1]
    flat = [largest.risk if bit == "1" else None for bit in bits]
    for part in parts:
        if part is not largest:
            for index in indices(part.cells):
                flat[index] = part.risk
    return [flat[at : at + geometry.width] for at in range(0, geometry.span, geometry.stride)]
