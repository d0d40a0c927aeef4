"""The exact chance of a mine in every undecided cell.

A polynomial whose nth coefficient is the number of ways to use n mines is packed into one integer,
`width` bits for each coefficient. Multiplying two such integers multiplies the polynomials.
"""

from math import comb
from operator import mul
from typing import NamedTuple

from fairmines.coach.knowledge import Knowledge
from fairmines.engine.budget import Budget
from fairmines.engine.certainty import CONTRADICTION, WRONG_TOTAL
from fairmines.engine.errors import ImpossiblePosition
from fairmines.engine.geometry import Cells, indices
from fairmines.engine.sweep import Decided, Layer, Region

_WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
# Past this many cells it pays to count the arrangements first, to pack the polynomials tightly.
_SMALL_REGION = 40


class Chance(NamedTuple):
    cells: Cells
    risk: float


class _Tally:
    """One region's arrangements. Lists of ways start at `fewest` mines."""

    def __init__(self, region: Region, budget: Budget) -> None:
        self.region = region
        layers = [{region.start: 0}, *region.sweep(budget)]
        if not layers[-1]:
            raise ImpossiblePosition(CONTRADICTION)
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


def _multiply(first: list[int], second: list[int]) -> list[int]:
    product = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        for at, ways in enumerate(first, shift):
            product[at] += ways * factor
    return product


def _slide(short: list[int], long: list[int]) -> list[int]:
    """The dot product of `short` with `long` at every offset where it fits."""
    return [sum(map(mul, short, long[at:])) for at in range(len(long) - len(short) + 1)]


def chances(known: Knowledge, budget: Budget) -> list[Chance]:
    """The chance of every cell that stays undecided. The certain ones are added to `known`."""
    known.use_pairs(budget)
    far, mines_left = known.undecided, known.mines_left
    tallies = []
    so_far = [[1]]
    for region in known.regions(budget):
        tallies.append(tally := _Tally(region, budget))
        # Kept at once, in case a larger region uses up the work.
        known.learn(tally.decided)
        far ^= region.cells
        budget.spend(10 * len(so_far[-1]) * len(tally.ways), budget.reserve)
        so_far.append(_multiply(so_far[-1], tally.ways))

    near_ways = so_far.pop()
    far_size = far.bit_count()
    spare = mines_left - sum(tally.fewest for tally in tallies)
    far_counts = range(spare, spare - len(near_ways), -1)
    budget.spend(len(near_ways) * (2 + far_size // 10), budget.reserve)
    weights = [comb(far_size, count) if count >= 0 else 0 for count in far_counts]
    weighted = list(map(mul, near_ways, weights))
    total = sum(weighted)
    if not total:
        raise ImpossiblePosition(WRONG_TOTAL)

    sums = [(far, far_size, sum(map(mul, weighted, far_counts)))] if far else []
    # `weights` is always the ways to place all later regions and the far cells, by mines used.
    for tally, earlier in zip(tallies[::-1], so_far[::-1], strict=True):
        by_group = tally.mines_by_group(_slide(earlier, weights), budget)
        for (cells, size, _), mines in zip(tally.region.groups, by_group, strict=True):
            sums.append((cells, size, mines))
        weights = _slide(tally.ways, weights)

    uncertain = []
    for cells, size, mines in sums:
        if mines == 0:
            known.learn(Decided(cells, 0))
        elif mines == size * total:
            known.learn(Decided(0, cells))
        else:
            uncertain.append(Chance(cells, mines / (size * total)))
    return uncertain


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
