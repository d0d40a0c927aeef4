"""Scores a guess by what follows it, where the game is too large to search.

A position's outlook comes from its few lowest risks: it is best if several cells are safe. A glance
averages that over the numbers that the guess could show. The best few guesses then get a closer
look, one move further on. The weights are empirical: judge a change with bench/guessing.py.
"""

from operator import mul
from typing import NamedTuple

from fairmines.coach.guessing.arrangements import Arrangements, Subset
from fairmines.coach.guessing.coin_flips import CoinFlips
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask, first, indices

# A candidate is at most this much riskier than the best, not counting risk from coin flips.
_RISK_MARGIN = 0.12
_CANDIDATES = 28
_FINALISTS = 4
_FINALIST_MARGIN = 0.03
# Each far cell around a guess blurs its number about as much as this much risk would cost.
_BLUR = 0.008
_SECOND_BLUR = 0.003
_SAFE_CELLS_OPENED = 2

# What the lowest risks of a position cost, from the lowest up.
_AT_A_GLANCE = (0.62, 0.36, 0.15, *[0.064] * 5)
_AFTER_ONE_MOVE = (0.70, 0.12)
_AFTER_TWO_MOVES = (0.45, 0.29, 0.14, *[0.059] * 5)
_DEPTH = len(_AT_A_GLANCE)


class _Traits(NamedTuple):
    """What the guessed cell's own traits are worth."""

    # Its risk that comes from coin flips, and the other flips that its being safe rules out.
    free_risk: float
    flips_averted: float
    # Touching no number, and each undecided neighbour: both make its number harder to use.
    far: float
    neighbour: float
    # The share of undecided cells outside its area. A small area is best left for the mine count.
    elsewhere: float


_GLANCED = _Traits(0.73, 0.98, -0.023, -0.0030, -0.071)
_LOOKED_AT = _Traits(0.81, 1.0, -0.020, -0.0022, -0.036)


class _Watched(NamedTuple):
    """Cells whose risks matter, by bit number. `repeats` has places of those that count again."""

    cells: list[int]
    columns: list[Subset]
    repeats: list[int]


class FollowUp:
    """Scores are in proportion to the chance of winning, and compare within one position only."""

    def __init__(
        self, arrangements: Arrangements, flips: CoinFlips, risks: dict[int, float], budget: Budget
    ) -> None:
        self._arrangements = arrangements
        self._flips = flips
        self._risks = risks
        self._budget = budget
        known = arrangements.known
        self._geometry = geometry = known.grid.geometry
        self._undecided = known.undecided
        self._far = arrangements.far
        # A cell that can show only one number leads nowhere. One beside a far cell never is such.
        enclosed = indices(known.undecided & ~geometry.spread(self._far))
        dead = sum(1 << index for index in enclosed if len(arrangements.outcomes(index)) < 2)
        self._live = known.undecided ^ dead or dead
        self._in_flips = sum(1 << index for index in flips.of)
        self._elsewhere = self._shares_elsewhere()

    def finalists(self) -> list[int]:
        """The best few cells at a glance, the best first."""
        scores = {index: self._glance(index) for index in self._candidates()}
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:_FINALISTS]
        return [index for index in ranked if scores[index] >= scores[ranked[0]] - _FINALIST_MARGIN]

    def score(self, index: int) -> float:
        """The closer look: two moves on."""
        watched = self._watch(1 << index)
        outcomes = self._arrangements.outcomes(index)
        cost = 0.0
        for outcome in outcomes:
            mines = self._count_mines(outcome, watched)
            size = outcome.bit_count()
            cost += _cost(mines, size, _AFTER_ONE_MOVE)
            parts, opened = [outcome], 1 << index
            for second in self._next_move(index, watched.cells, mines, size):
                opened |= 1 << second
                numbers = self._arrangements.outcomes(second)
                parts = [both for part in parts for number in numbers if (both := part & number)]
            cost += size * self._cost_of(parts, self._watch(opened), _AFTER_TWO_MOVES)
        return self._worth(index, cost / _size(outcomes), _LOOKED_AT)

    def _glance(self, index: int) -> float:
        outcomes = self._arrangements.outcomes(index)
        cost = self._cost_of(outcomes, self._watch(1 << index), _AT_A_GLANCE)
        return self._worth(index, cost, _GLANCED)

    def _worth(self, index: int, cost: float, worth: _Traits) -> float:
        """`cost` is that of the positions that follow. This adds what the cell itself is like."""
        risk, bit = self._risks[index], 1 << index
        free = risk - self._net_risk(index)
        elsewhere = next(share for area, share in self._elsewhere if area & bit)
        neighbours = (self._geometry.blocks[index] & self._undecided).bit_count() - 1
        traits = (
            worth.flips_averted * self._flips_averted(index)
            + worth.far * bool(bit & self._far)
            + worth.neighbour * neighbours
            + worth.elsewhere * elsewhere
        )
        return (1 - risk) * (1 - cost + traits) + worth.free_risk * free

    def _flips_averted(self, index: int) -> float:
        """How much likelier the other coin flips are to be survived, if this cell is safe."""
        arrangements = self._arrangements
        flipping = self._flips.apart_from(index)
        safe = arrangements.all ^ arrangements.mines_at(index)
        if not flipping or not safe:
            return 0
        before = flipping.bit_count() / arrangements.count
        after = (flipping & safe).bit_count() / safe.bit_count()
        return (before - after) / (2 - before)

    def _net_risk(self, index: int) -> float:
        """The risk that is not due to coin flips."""
        risk = self._risks[index]
        if index in self._flips.of and (column := self._arrangements.mines_at(index)):
            return risk * (column & ~self._flips.of[index]).bit_count() / column.bit_count()
        return risk

    def _far_around(self, index: int) -> int:
        return (self._geometry.blocks[index] & self._far & ~(1 << index)).bit_count()

    def _candidates(self) -> list[int]:
        """Far cells that touch only far cells differ in little but their count of neighbours."""
        self._budget.spend(5 * self._live.bit_count())
        near = self._geometry.spread(self._undecided ^ self._far)
        cells = indices(self._live & near)
        if deep := indices(self._live & ~near):
            cells.append(min(deep, key=self._far_around))
        limit = min(self._risks[index] for index in cells) + _RISK_MARGIN
        promise = {
            index: risk + _BLUR * self._far_around(index)
            for index in cells
            if (risk := self._net_risk(index)) <= limit
        }
        return sorted(promise, key=promise.__getitem__)[:_CANDIDATES]

    def _shares_elsewhere(self) -> list[tuple[CellMask, float]]:
        """Each area of cells linked by touch or by a number, and the share of cells outside it."""
        spread, undecided = self._geometry.spread, self._undecided
        opened = self._arrangements.known.grid.opened
        areas = []
        left = undecided
        while left:
            area, grown = 0, first(left)
            while grown != area:
                self._budget.spend(10)
                area, grown = grown, spread(spread(grown) & opened | grown) & undecided
            areas.append((area, 1 - area.bit_count() / undecided.bit_count()))
            left ^= area
        return areas

    def _watch(self, opened: CellMask) -> _Watched:
        """Cells around those opened count one by one. Elsewhere one speaks for its group."""
        arrangements, in_flips = self._arrangements, self._flips.of
        singly = self._geometry.spread(opened) | self._in_flips
        cells = indices(singly & self._live & ~opened)
        others = self._live & ~singly
        repeats = []
        for group in arrangements.groups:
            if alike := group & others:
                repeats += [len(cells)] * (min(alike.bit_count(), _DEPTH) - 1)
                cells.append(alike.bit_length() - 1)
        self._budget.spend(10 + 3 * len(cells))
        columns = [
            arrangements.mines_at(index) & ~in_flips[index]
            if index in in_flips
            else arrangements.mines_at(index)
            for index in cells
        ]
        return _Watched(cells, columns, repeats)

    def _count_mines(self, subset: Subset, watched: _Watched) -> list[int]:
        self._budget.spend(15 + 4 * len(watched.cells))
        mines = [(subset & column).bit_count() for column in watched.columns]
        return mines + [mines[place] for place in watched.repeats]

    def _cost_of(self, parts: list[Subset], watched: _Watched, weights: tuple[float, ...]) -> float:
        """The mean cost of the positions that these subsets stand for."""
        costs = [
            _cost(self._count_mines(part, watched), part.bit_count(), weights) for part in parts
        ]
        return sum(costs) / _size(parts)

    def _next_move(self, guess: int, cells: list[int], mines: list[int], size: int) -> list[int]:
        """The safe cells likeliest to tell something, or else the next guess."""
        blocks = self._geometry.blocks
        safe = sum({1 << index for index, count in zip(cells, mines, strict=False) if not count})
        if not safe:
            promise = {
                index: count / size + _SECOND_BLUR * self._far_around(index)
                for index, count in zip(cells, mines, strict=False)
                if count < size
            }
            return sorted(promise, key=promise.__getitem__)[:1]
        unknown = self._undecided & ~safe & ~(1 << guess)
        unseen = self._far & ~blocks[guess]
        blur = {
            index: 2 * (around & unseen).bit_count() - around.bit_count()
            for index in indices(safe)
            if (around := blocks[index] & unknown)
        }
        return sorted(blur, key=blur.__getitem__)[:_SAFE_CELLS_OPENED]


def _size(parts: list[Subset]) -> int:
    """At least 1, since a sample may hold no arrangement in which a very risky cell is safe."""
    return max(1, sum([part.bit_count() for part in parts]))


def _cost(mines: list[int], size: int, weights: tuple[float, ...]) -> float:
    """A position's cost times its size. No risk counts as worse than a coin flip."""
    cost: float = sum(map(mul, weights, sorted(mines + [size // 2] * _DEPTH)))
    return cost
