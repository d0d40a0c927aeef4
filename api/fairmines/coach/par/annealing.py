"""A set of chords that changes one chord at a time, and knows what each change would cost."""

from functools import cache
from itertools import compress
from random import Random
from typing import TypeAlias

from fairmines.engine.geometry import CellMask, indices
from fairmines.engine.layout import Layout

# A mine or a lone number: what the first chord beside it pays (1 for the flag, -1 for the click
# saved), the candidates beside it, and those of them that are on.
_Touched: TypeAlias = tuple[int, list[int], list[int]]


class Annealer:
    """The candidates and then the openings are numbered from 0, as the nodes of a graph.

    Sets of nodes are integers, like sets of cells. They are half as long, and a flood crosses an
    opening in one step.
    """

    def __init__(self, layout: Layout, candidates: CellMask) -> None:
        geometry = layout.geometry
        self._cells = [1 << index for index in indices(candidates)]
        node_at = {index: node for node, index in enumerate(indices(candidates))}
        count = len(node_at)

        def nodes_in(cells: CellMask) -> list[int]:
            return [node_at[index] for index in indices(cells & candidates)]

        self._links = [
            sum(1 << other for other in nodes_in(geometry.blocks[index] ^ 1 << index))
            for index in node_at
        ]
        # The chords that are on, and every opening.
        self._active = 0
        for node, opening in enumerate(layout.openings(), count):
            border = nodes_in(geometry.spread(opening))
            self._links.append(sum(1 << other for other in border))
            self._active |= 1 << node
            for other in border:
                self._links[other] |= 1 << node

        self._is_on = [False] * count
        # What having a chord costs, given the others, if it is a group by itself.
        self._prices = [2] * count
        self._touches: list[list[_Touched]] = [[] for _ in range(count)]
        for price, cells in (1, layout.mines), (-1, layout.lone_numbers):
            for index in indices(cells):
                beside = nodes_in(geometry.blocks[index])
                touched: _Touched = (price, beside, [])
                for node in beside:
                    self._touches[node].append(touched)
                    self._prices[node] += price
        self._most_groups = cache(lambda nodes: self._groups_among(nodes, nodes))

    @property
    def chords(self) -> CellMask:
        return sum(compress(self._cells, self._is_on))

    def sweep(self, heat: float, rng: Random) -> None:
        """Tries to toggle each chord. A change that costs n clicks has the chance `heat` ** n."""
        links, prices, random = self._links, self._prices, rng.random
        for node, is_on in enumerate(self._is_on):
            luck = random()
            allowed = 0 if luck > heat else 1 if luck > heat * heat else 2
            neighbours = links[node] & self._active
            # A chord saves a click for each group that it joins. Its neighbours alone bound how
            # many those are, so a flood is needed only when that leaves the choice open.
            price, joined = prices[node], self._most_groups(neighbours)
            if is_on:
                if 1 <= price + allowed < joined:
                    joined = self._groups_among(neighbours, self._active ^ 1 << node)
                if joined <= price + allowed:
                    self._turn_off(node)
            elif price - allowed <= joined:
                if price - allowed > 1:
                    joined = self._groups_among(neighbours, self._active)
                if price - allowed <= joined:
                    self._turn_on(node)

    def _groups_among(self, nodes: int, within: int) -> int:
        """In how many connected parts of `within` these nodes lie."""
        links, count = self._links, 0
        while nodes:
            count += 1
            edge = nodes & -nodes
            within ^= edge
            while edge and (nodes := nodes & within):
                node = edge.bit_length() - 1
                reached = links[node] & within
                within ^= reached
                edge ^= 1 << node | reached
        return count

    def _turn_on(self, node: int) -> None:
        self._is_on[node] = True
        self._active ^= 1 << node
        prices = self._prices
        for price, beside, chords in self._touches[node]:
            if not chords:
                prices[node] += price
                for other in beside:
                    prices[other] -= price
            elif len(chords) == 1:
                prices[chords[0]] -= price
            chords.append(node)

    def _turn_off(self, node: int) -> None:
        self._is_on[node] = False
        self._active ^= 1 << node
        prices = self._prices
        for price, beside, chords in self._touches[node]:
            chords.remove(node)
            if not chords:
                prices[node] -= price
                for other in beside:
                    prices[other] += price
            elif len(chords) == 1:
                prices[chords[0]] += price
