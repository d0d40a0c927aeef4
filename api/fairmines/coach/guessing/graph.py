"""Every way to place the mines left, as paths through one graph.

The sweeps of all regions are laid end to end. Each stage decides how many mines one group holds,
and leads from a node to another: a sweep's state and the mines still to place. The far cells, which
no number touches, are the last group and take what is left.
"""

from math import comb
from typing import NamedTuple, TypeAlias

from fairmines.coach.knowledge import Knowledge
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask

Node: TypeAlias = tuple[int, int]
# The mines in the group, the next node, and the ways to finish from that node.
Branch: TypeAlias = tuple[int, Node, int]
# The state outside any region.
_BETWEEN = 0


class Stage(NamedTuple):
    cells: CellMask
    branches: dict[Node, list[Branch]]


class Graph:
    """`stages` has one for each group, from `start`. `total` counts the arrangements."""

    def __init__(self, known: Knowledge, budget: Budget) -> None:
        self.start: Node = _BETWEEN, known.mines_left
        self.far = known.undecided
        forward = []
        nodes = {self.start}
        for region in known.regions(budget):
            self.far ^= region.cells
            layers = list(region.sweep(budget))
            for (cells, size, unit), layer in zip(region.groups, layers, strict=True):
                # A trial makes two tuples here, and multiplies long numbers on the way back.
                budget.spend(10 + 3 * len(nodes) * (size + 1) * region.step_cost)
                is_last = layer is layers[-1]
                leads = {
                    (state, left): [
                        (mines, (_BETWEEN if is_last else after, left - mines))
                        for mines in range(min(size, left) + 1)
                        if (after := (state or region.start) - mines * unit) in layer
                    ]
                    for state, left in nodes
                }
                forward.append((cells, leads))
                nodes = {node for choices in leads.values() for _, node in choices}

        far_size = self.far.bit_count()
        # A binomial of n cells takes about a step for every ten of them.
        budget.spend(len(nodes) * (2 + far_size // 10))
        ways = {node: comb(far_size, node[1]) for node in nodes}
        self.stages = [Stage(self.far, {node: [(node[1], (_BETWEEN, 0), 1)] for node in nodes})]
        for cells, leads in reversed(forward):
            size = cells.bit_count()
            branches = {
                node: [(mines, after, ways[after]) for mines, after in choices if ways[after]]
                for node, choices in leads.items()
            }
            ways = {
                node: sum([comb(size, mines) * count for mines, _, count in choices])
                for node, choices in branches.items()
            }
            self.stages.append(Stage(cells, branches))
        self.stages.reverse()
        self.total = ways[self.start]
