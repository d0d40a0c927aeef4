"""Thousands of arrangements at once, one bit for each.

A cell's column has bit n set if the cell is a mine in arrangement n. Here are four:

    a 1 b 1 c f g h        a  0001     f  1000
    with 2 mines           b  1110     g  0100
                           c  0001     h  0010

So a question about them all is a few operations on integers: `~b & c` are the arrangements in
which b is safe and c is a mine. They are all listed if they are few, and else drawn at random,
each as likely as any other. The draws are fixed, so a position always gets the same answer.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations
from math import comb
from random import Random
from typing import TypeAlias

from fairmines.coach.guessing.graph import Graph, Node
from fairmines.coach.knowledge import Knowledge
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask, indices

# A set of arrangements.
Subset: TypeAlias = int

SAMPLE = 8192
_LEVELS = 1024
# Odd, so that every draw turns the coins to another place.
_TURN = 37


@cache
def _coins() -> list[int]:
    """Entry n has n / 1024 of its bits set, among them those of the entries before it.

    Each is written twice over, so that shifting it by less than `SAMPLE` turns it like a wheel.
    """
    order = Random(0).sample(range(SAMPLE), SAMPLE)
    coins = [0]
    for level in range(_LEVELS):
        heads = sum(1 << bit for bit in order[level::_LEVELS])
        coins.append(coins[-1] | heads | heads << SAMPLE)
    return coins


class Arrangements:
    """`complete` if none is missing. `groups` are sets of cells that the numbers treat alike."""

    def __init__(self, known: Knowledge, budget: Budget) -> None:
        graph = Graph(known, budget)
        self.known = known
        self.far = graph.far
        self.groups = [stage.cells for stage in graph.stages if stage.cells]
        self.total = graph.total
        self.complete = graph.total <= SAMPLE
        self.count = min(graph.total, SAMPLE)
        self.all: Subset = (1 << self.count) - 1
        self._budget = budget
        self._columns: dict[int, Subset] = {}
        self._outcomes: dict[int, list[Subset]] = {}
        if self.complete:
            self._list(graph)
        else:
            self._turn = 0
            self._draw(graph)

    def mines_at(self, index: int) -> Subset:
        """The column of an undecided cell."""
        if index not in self._columns:
            # Most far cells are never asked about, and their order makes no difference.
            self._columns[index] = self._deal(self._far_mines, self._far_left)
            self._far_left -= 1
        return self._columns[index]

    def fitting(self, mines: CellMask, safe: CellMask = 0) -> Subset:
        """The arrangements in which these undecided cells are mines, and those safe."""
        subset = self.all
        for index in indices(mines):
            subset &= self.mines_at(index)
        for index in indices(safe):
            subset ^= subset & self.mines_at(index)
        return subset

    def outcomes(self, index: int) -> list[Subset]:
        """The arrangements in which a cell is safe, split by the number that it would show."""
        if index not in self._outcomes:
            around = self.known.grid.geometry.blocks[index] & self.known.undecided ^ 1 << index
            self._budget.spend(20 + 10 * around.bit_count())
            # The count of mines around it, in binary digits.
            ones = twos = fours = eights = 0
            for neighbour in indices(around):
                column = self.mines_at(neighbour)
                carry = ones & column
                ones ^= column
                next_carry = twos & carry
                twos ^= carry
                eights |= fours & next_carry
                fours ^= next_carry
            parts = [self.all ^ self.mines_at(index)]
            for digit in filter(None, (eights, fours, twos, ones)):
                sides = digit, self.all ^ digit
                parts = [half for part in parts for side in sides if (half := part & side)]
            self._outcomes[index] = parts
        return self._outcomes[index]

    def _list(self, graph: Graph) -> None:
        """Those that agree up to a node lie side by side. `runs` has the first bit of each run."""
        columns = self._columns = dict.fromkeys(indices(self.known.undecided), 0)
        runs = {graph.start: 1}
        for cells, branches in graph.stages:
            group = indices(cells)
            following: dict[Node, Subset] = defaultdict(int)
            for node, firsts in runs.items():
                for mines, after, length in branches[node]:
                    self._budget.spend(comb(len(group), mines) * (4 + mines))
                    for chosen in combinations(group, mines):
                        following[after] |= firsts
                        run = (firsts << length) - firsts
                        firsts <<= length
                        for index in chosen:
                            columns[index] |= run
            runs = following

    def _draw(self, graph: Graph) -> None:
        """Sends the whole sample down the graph, and splits it at each node by the ways on."""
        reached = {graph.start: self.all}
        for cells, branches in graph.stages[:-1]:
            size = cells.bit_count()
            self._budget.spend(len(reached) * (size + 1) * 8)
            self._turn = (self._turn + _TURN) % SAMPLE
            following: dict[Node, Subset] = defaultdict(int)
            by_mines: dict[int, Subset] = defaultdict(int)
            for node, subset in reached.items():
                weights = [comb(size, mines) * count for mines, _, count in branches[node]]
                total, so_far = sum(weights), 0
                for (mines, after, _), weight in zip(branches[node], weights, strict=True):
                    so_far += weight
                    if part := self._share(subset, so_far, total):
                        subset ^= part
                        following[after] |= part
                        by_mines[mines] |= part
            for dealt, index in enumerate(indices(cells)):
                self._columns[index] = self._deal(by_mines, size - dealt)
            reached = following
        self._far_mines = {left: subset for (_, left), subset in reached.items()}
        self._far_left = self.far.bit_count()

    def _deal(self, by_mines: dict[int, Subset], cells_left: int) -> Subset:
        """The column of a group's next cell. It is taken out of `by_mines`, the group's counts."""
        self._budget.spend(5 + 8 * len(by_mines))
        self._turn = (self._turn + _TURN) % SAMPLE
        column = 0
        for mines in sorted(by_mines):
            if part := self._share(by_mines[mines], mines, cells_left):
                column |= part
                by_mines[mines] ^= part
                by_mines[mines - 1] = by_mines.get(mines - 1, 0) | part
        return column

    def _share(self, subset: Subset, part: int, whole: int) -> Subset:
        """Each of these arrangements with a chance of `part` in `whole`."""
        if part == whole or not subset:
            return subset
        return subset & _coins()[round(part / whole * _LEVELS)] >> self._turn
