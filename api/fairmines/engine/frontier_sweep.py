"""The frontier sweep: every arrangement that fits some numbers, without listing them.

Cells seen by the same clues are interchangeable and form a group. The sweep decides how many
mines each group holds, one group after another. All that the later groups care about is what each
clue still needs, so arrangements that agree on that are merged into one state.

A state is one integer with a five-bit field for each clue, holding 16 + the mines it needs. The 16
is a guard bit, which a need below zero borrows. Subtracting the state from a ceiling, made in the
same way from the cells that each clue has left, loses a guard wherever a need is out of reach.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask

# The undecided cells around a number, and how many mines it still misses.
Clue: TypeAlias = tuple[CellMask, int]
# Two bits for each group: it holds a mine in some arrangement; it holds a safe cell in some.
Marks: TypeAlias = int
Layer: TypeAlias = dict[int, Marks]

_FIELD_BITS = 5
_GUARD = 16
# Below the fields sits a counter, which runs down by one for each mine if the sweep is counted.
_COUNTER_BITS = 11
_COUNTER = (1 << _COUNTER_BITS) - 1
_HAS_MINE, _HAS_SAFE = 1, 2


def _marks_of(size: int, mines: int) -> Marks:
    has_mine = _HAS_MINE if mines > 0 else 0
    has_safe = _HAS_SAFE if mines < size else 0
    return has_mine | has_safe


# By a group's size: each count of mines that it could hold, with the marks for that count.
_CHOICES = [[(mines, _marks_of(size, mines)) for mines in range(size + 1)] for size in range(9)]


class Decided(NamedTuple):
    safe: CellMask
    mines: CellMask

    @property
    def cells(self) -> CellMask:
        return self.safe | self.mines


def split(clues: Iterable[Clue], budget: Budget) -> list[list[Clue]]:
    """The sets of clues linked by shared cells, each in an order that follows the links."""
    waiting = list(dict.fromkeys(clues))
    # Each clue costs 12 steps to make into a region, and a quick test against each other clue.
    budget.spend(len(waiting) * (12 + len(waiting) // 5), budget.reserve)
    chains = []
    while waiting:
        chain = [waiting.pop()]
        for cells, _ in chain:
            for clue in waiting[::-1]:
                if clue[0] & cells:
                    chain.append(clue)
                    waiting.remove(clue)
        chains.append(chain)
    return chains


class Region:
    """One set of linked clues, ready to sweep.

    `groups` has each group's cells, its size, and what one mine in it takes from a state.
    """

    __slots__ = ("_ceiling", "_guards", "cells", "groups", "start", "step_cost")

    def __init__(self, chain: list[Clue]) -> None:
        self.groups: list[tuple[CellMask, int, int]] = []
        units = needs = rooms = covered = 0
        unit = 1 << _COUNTER_BITS
        for position, (cells, missing) in enumerate(chain):
            units += unit
            needs += unit * missing
            rooms += unit * cells.bit_count()
            if fresh := cells & ~covered:
                covered |= fresh
                self._add_groups(fresh, unit, chain[position + 1 :])
            unit <<= _FIELD_BITS
        self.cells = covered
        self._guards = units * _GUARD
        self.start = self._guards + needs + _COUNTER
        self._ceiling = 2 * self._guards + rooms + _COUNTER
        # Wide states take more time and more memory.
        self.step_cost = 1 + len(chain) // 48

    def _add_groups(self, fresh: CellMask, unit: int, later: list[Clue]) -> None:
        parts = [(fresh, unit)]
        for cells, _ in later:
            unit <<= _FIELD_BITS
            if cells & fresh:
                finer = []
                for part, taken in parts:
                    shared = part & cells
                    if shared != part:
                        finer.append((part ^ shared, taken))
                    if shared:
                        finer.append((shared, taken + unit))
                parts = finer
        for part, taken in parts:
            self.groups.append((part, part.bit_count(), taken))

    def sweep(self, budget: Budget, counted: bool = False) -> Iterator[Layer]:
        """The states after each group, with the marks of all the ways that lead to them."""
        guards, ceiling = self._guards, self._ceiling
        layer = {self.start: 0}
        counter_unit = 1 if counted else 0
        shift = 0
        for _, size, unit in self.groups:
            # One trial for each state and each count of mines, and 12 for setting up the layer.
            budget.spend(12 + len(layer) * (size + 1) * self.step_cost, budget.reserve)
            ceiling -= size * unit
            following: Layer = {}
            for mines, mark in _CHOICES[size]:
                taken = mines * (unit + counter_unit)
                mark <<= shift
                for state, marks in layer.items():
                    state -= taken
                    # Every guard stands: no clue has too many mines, or too few cells left.
                    if state & (ceiling - state) & guards == guards:
                        following[state] = following.get(state, 0) | marks | mark
            yield following
            layer = following
            shift += 2

    def outcomes(self, budget: Budget, counted: bool = False) -> dict[int, Marks]:
        """The marks for each possible count of mines (all under 0, if not counted)."""
        last: Layer = {}
        for last in self.sweep(budget, counted):  # noqa: B007
            pass
        return {_COUNTER - (state & _COUNTER): marks for state, marks in last.items()}

    def decided_by(self, marks: Marks) -> Decided:
        safe = mines = 0
        # With both marks on every group, nothing is decided.
        if marks.bit_count() < 2 * len(self.groups):
            for cells, _, _ in self.groups:
                if not marks & _HAS_MINE:
                    safe |= cells
                elif not marks & _HAS_SAFE:
                    mines |= cells
                marks >>= 2
        return Decided(safe, mines)
