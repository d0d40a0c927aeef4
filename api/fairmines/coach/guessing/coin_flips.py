"""Coin flips: mines that can trade places with safe cells, and no number will ever tell.

    r a b r        At the top edge, a and b share one mine. Only the cells r touch one of them
    r . . r        and not the other. They are the ring, and where it holds only mines, a and b
                   are a coin flip.

Of two such twin arrangements no player wins both. So a cell's risk is free as far as it comes from
coin flips: that loss was due anyway, and it is better taken while the cell's number can still help.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_, xor
from typing import NamedTuple

from fairmines.coach.guessing.arrangements import Arrangements, Subset
from fairmines.coach.odds import count_arrangements
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask, indices

# A flip in less than this share of the arrangements is not worth its work.
_RARE = 0.005


class Flip(NamedTuple):
    """The mines lie in `one` or in `other`. `subset` has the arrangements where it is a flip."""

    one: CellMask
    other: CellMask
    ring: CellMask
    subset: Subset


class CoinFlips:
    """`of` has, for each cell in a likely flip, the arrangements in which it is in one."""

    def __init__(self, arrangements: Arrangements, risks: dict[int, float], budget: Budget) -> None:
        self._arrangements = arrangements
        self._risks = risks
        self._budget = budget
        self._flips: list[Flip] = []
        self.of: dict[int, Subset] = {}
        fitting = arrangements.fitting
        for one, other, ring in dict.fromkeys([*self._small_shapes(), *self._chains()]):
            budget.spend(30 + 10 * (one | other | ring).bit_count())
            subset = fitting(ring | one, other) | fitting(ring | other, one)
            if subset.bit_count() > _RARE * arrangements.count:
                self._flips.append(Flip(one, other, ring, subset))
                for index in indices(one | other):
                    self.of[index] = self.of.get(index, 0) | subset

    def apart_from(self, index: int) -> Subset:
        """The arrangements with a flip that this cell is no part of."""
        self._budget.spend(2 * len(self._flips))
        others = (flip for flip in self._flips if not (flip.one | flip.other) >> index & 1)
        return reduce(or_, (flip.subset for flip in others), 0)

    def behind(self, index: int) -> Flip | None:
        """The flip that makes up all of a cell's risk, if one does."""
        if index not in self.of:
            return None
        arrangements = self._arrangements
        self._budget.spend(2 * len(self._flips))
        for flip in self._flips:
            one, other, ring, subset = flip
            if not (one | other) >> index & 1 or arrangements.mines_at(index) & ~subset:
                continue
            if arrangements.complete:
                return flip
            # A sample can miss a rare exception, and an exact count cannot.
            mines, safe = (one, other) if one >> index & 1 else (other, one)
            count = count_arrangements(arrangements.known.given(safe, mines | ring), self._budget)
            if count / arrangements.total == self._risks[index]:
                return flip
        return None

    def _small_shapes(self) -> Iterator[tuple[CellMask, CellMask, CellMask]]:
        """Pairs and 2×2 squares with no open cell in their ring, and few undecided ones."""
        known = self._arrangements.known
        geometry, undecided = known.grid.geometry, known.undecided
        row, near = geometry.stride, undecided ^ self._arrangements.far
        # Each as steps from its first cell, with the most undecided cells that its ring may have.
        for one, other, ring, most in (
            ([0], [1], [side + y for side in (-1, 2) for y in (-row, 0, row)], 3),
            ([0], [row], [side + x for side in (-row, 2 * row) for x in (-1, 0, 1)], 3),
            ([0, row + 1], [1, row], [x + y for x in (-1, 2) for y in (-row, 2 * row)], 2),
        ):
            places, touches_number = undecided, 0
            for step in one + other:
                places &= undecided >> step
                touches_number |= near >> step
            # `over[n]` has the places whose ring has more than n undecided cells.
            over = [0] * (most + 1)
            for step in ring:
                places &= ~_moved(known.grid.opened, step)
                there = _moved(undecided, step)
                over = [
                    more | fewer & there for more, fewer in zip(over, [-1, *over], strict=False)
                ]
            # Away from the numbers, where nothing makes mines likely, one fewer is allowed.
            places &= ~over[most] & (touches_number | ~over[most - 1])
            self._budget.spend(100 + 15 * places.bit_count())
            for at in indices(places):
                cells = [sum(1 << at + step for step in side) for side in (one, other)]
                seen_unevenly = reduce(xor, [geometry.blocks[at + step] for step in one + other])
                yield cells[0], cells[1], seen_unevenly & undecided

    def _chains(self) -> Iterator[tuple[CellMask, CellMask, CellMask]]:
        """Longer flips: cells at even odds that are all settled by any one of them."""
        arrangements = self._arrangements
        known = arrangements.known
        blocks = known.grid.geometry.blocks
        alike: dict[Subset, CellMask] = {}
        for index, risk in self._risks.items():
            if risk == 0.5:
                column = arrangements.mines_at(index)
                alike[column] = alike.get(column, 0) | 1 << index
        for column, one in alike.items():
            other = alike.get(arrangements.all ^ column, 0)
            if one < other and one.bit_count() == other.bit_count():
                around = reduce(or_, [blocks[index] for index in indices(one | other)])
                self._budget.spend(4 * around.bit_count())
                ring = sum(
                    1 << index
                    for index in indices(around & ~(one | other | known.mines))
                    if (blocks[index] & one).bit_count() != (blocks[index] & other).bit_count()
                )
                if not ring & known.grid.opened:
                    yield one, other, ring


def _moved(cells: CellMask, step: int) -> CellMask:
    """The places that have one of these cells `step` bits further on."""
    return cells >> step if step >= 0 else cells << -step
