"""Counts the arrangements of the whole board, from those of its regions."""

from math import comb
from operator import mul

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds.region_count import RegionCount
from fairmines.engine.budget import Budget
from fairmines.engine.certainty import WRONG_TOTAL
from fairmines.engine.errors import ImpossiblePosition


def _multiply(first: list[int], second: list[int]) -> list[int]:
    product = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        for at, ways in enumerate(first, shift):
            product[at] += ways * factor
    return product


class BoardCount:
    """Every region's count, joined by the mine total. Cells that no number touches are `far`.

    `so_far[n]` has the ways to fill the first n regions. `far_counts`, `weights` and `weighted`
    have one entry for each count of mines in all the regions, from the fewest up.
    """

    def __init__(self, known: Knowledge, budget: Budget) -> None:
        known.use_pairs(budget)
        self.far, mines_left = known.undecided, known.mines_left
        self.parts: list[RegionCount] = []
        self.so_far = so_far = [[1]]
        for region in known.regions(budget):
            self.parts.append(part := RegionCount(region, budget))
            # Kept at once, in case a larger region uses up the work.
            known.learn(part.decided)
            self.far ^= region.cells
            # Each pair of coefficients is multiplied here and twice more in `chances`.
            budget.spend(10 * len(so_far[-1]) * len(part.ways), budget.reserve)
            so_far.append(_multiply(so_far[-1], part.ways))

        near_ways = so_far.pop()
        far_size = self.far.bit_count()
        spare = mines_left - sum(part.fewest for part in self.parts)
        self.far_counts = range(spare, spare - len(near_ways), -1)
        # A binomial of n cells takes about a step for every ten of them.
        budget.spend(len(near_ways) * (2 + far_size // 10), budget.reserve)
        self.weights = [comb(far_size, count) if count >= 0 else 0 for count in self.far_counts]
        self.weighted = list(map(mul, near_ways, self.weights))
        self.total = sum(self.weighted)
        if not self.total:
            raise ImpossiblePosition(WRONG_TOTAL)
