"""Counts one region's arrangements, by the mines that they use.

A polynomial whose nth coefficient is the number of ways to use n mines is packed into one integer,
`width` bits for each coefficient. Multiplying two such integers multiplies the polynomials.
"""

from math import comb
from operator import mul

from fairmines.engine.budget import Budget
from fairmines.engine.errors import Contradiction
from fairmines.engine.frontier_sweep import Layer, Region
from fairmines.engine.geometry import CellMask, indices

_WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
# Past this many cells it pays to count the arrangements first, to pack the polynomials tightly.
_SMALL_REGION = 40


class RegionCount:
    """One region's arrangements. Lists of ways start at `fewest` mines."""

    def __init__(self, region: Region, budget: Budget) -> None:
        self.region = region
        layers = [{region.start: 0}, *region.sweep(budget)]
        if not layers[-1]:
            raise Contradiction
        self.decided = region.decided_by(*layers[-1].values())
        size = region.cells.bit_count()
        most_ways = 1 << size
        if size > _SMALL_REGION:
            most_ways = self._ways_to_finish(layers, 0, budget)[0][region.start]
        # A group's weight counts each arrangement up to eight times, once for each mine.
        self._width = most_ways.bit_length() + 3
        self._to_finish = self._ways_to_finish(layers, self._width, budget)
        packed = self._to_finish[0][region.start]
        self.fewest = ((packed & -packed).bit_length() - 1) // self._width
        self.ways = self._unpack(packed)

    def _unpack(self, packed: int) -> list[int]:
        width = self._width
        mask = (1 << width) - 1
        return [
            packed >> at & mask for at in range(self.fewest * width, packed.bit_length(), width)
        ]

    def _ways_to_finish(self, layers: list[Layer], width: int, budget: Budget) -> list[Layer]:
        """Sweeping backwards: for each state that can be finished, the ways to finish it."""
        after = dict.fromkeys(layers[-1], 1)
        found = [after]
        for (_, size, unit), layer in zip(self.region.groups[::-1], layers[-2::-1], strict=True):
            # A trial adds two polynomials, which costs a step more for each 400 bits.
            cost = self.region.step_cost + next(iter(after.values())).bit_length() // 400
            budget.spend(6 + len(after) * (size + 1) * cost, budget.reserve)
            before: Layer = {}
            for mines, choices in enumerate(_WAYS[size]):
                taken, shift = mines * unit, mines * width
                for state, ways in after.items():
                    state += taken
                    if state in layer:
                        before[state] = before.get(state, 0) + (ways * choices << shift)
            found.append(after := before)
        return found[::-1]

    def mines_by_group(self, weights: list[int], budget: Budget) -> list[int]:
        """Sweeping forwards: each group's mines, summed over all weighted arrangements."""
        before = {self.region.start: 1}
        # A trial multiplies two polynomials, so its cost goes with the square of their length.
        cost = 3 + (self._to_finish[0][self.region.start].bit_length() // 500) ** 2
        sums = []
        for (_, size, unit), to_finish in zip(self.region.groups, self._to_finish[1:], strict=True):
            budget.spend(10 + len(weights) + len(before) * (size + 1) * cost, budget.reserve)
            after: Layer = {}
            packed = 0
            for mines, choices in enumerate(_WAYS[size]):
                taken, shift = mines * unit, mines * self._width
                for state, ways in before.items():
                    state -= taken
                    if state in to_finish:
                        ways = ways * choices << shift
                        after[state] = after.get(state, 0) + ways
                        if mines:
                            packed += ways * mines * to_finish[state]
            sums.append(sum(map(mul, self._unpack(packed), weights)))
            before = after
        return sums

    def arrangement(self, count: int, preferred: CellMask) -> CellMask:
        """One arrangement of `count` mines, on `preferred` cells where there is a choice."""
        state, placed = self.region.start, 0
        mask = (1 << self._width) - 1
        for (cells, size, unit), to_finish in zip(
            self.region.groups, self._to_finish[1:], strict=True
        ):
            liked = indices(cells & preferred)
            _, mines = min(
                (abs(mines - len(liked)), mines)
                for mines in range(min(size, count) + 1)
                if to_finish.get(state - mines * unit, 0) >> (count - mines) * self._width & mask
            )
            placed |= sum(1 << index for index in (liked + indices(cells & ~preferred))[:mines])
            state -= mines * unit
            count -= mines
        return placed
