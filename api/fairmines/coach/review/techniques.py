"""Tells which technique each move needed, beyond what the moves before it had proven."""

from typing import NamedTuple

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs.chains import Rounds, support
from fairmines.coach.proofs.deductions import Technique, next_round
from fairmines.coach.proofs.patterns import longest_pattern
from fairmines.engine.budget import Budget
from fairmines.engine.certainty import by_frontier
from fairmines.engine.frontier_sweep import Decided
from fairmines.engine.geometry import EVERYWHERE, CellMask
from fairmines.engine.grid import Grid


class Need(NamedTuple):
    technique: Technique | None = None
    pattern: str | None = None


NOTHING_NEW = Need()
_SINGLE = Need("single")


class TechniqueTracker:
    """`settled` has the safe cells of the proofs so far. `known` adds what `single` makes of them.

    A solver would take every pair on the board at once. This takes only those that a move rests
    on, so that a pattern is credited to the move that first used it.
    """

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.settled = known.safe

    def nearby(self, grid: Grid, cells: CellMask, budget: Budget) -> Need | None:
        """What these cells need if singles, or pairs close by, prove them safe. Most moves do."""
        if not cells & ~self.settled:
            return NOTHING_NEW
        known = self.known
        self.known = known = Knowledge(grid, known.mine_count, known.safe, known.mines)
        if cells & ~known.safe:
            known.use_singles(budget)
        if not cells & ~known.safe:
            self._settle_singles(cells)
            return _SINGLE
        spread = grid.geometry.spread
        return self._by_pairs(cells, known.given(), budget, spread(spread(spread(cells))))

    def anywhere(self, cells: CellMask, certain: Knowledge, budget: Budget) -> Need:
        """What these cells need, when `nearby` found nothing but `certain` has them safe."""
        stalled = self.known.given()
        if need := self._by_pairs(cells, stalled, budget):
            return need
        spread = stalled.grid.geometry.spread
        in_sight = cells
        for region in stalled.regions(budget):
            if region.cells & cells:
                stalled.learn(by_frontier(region, budget))
                in_sight |= spread(spread(region.cells) & stalled.grid.opened)
        if cells & ~stalled.safe:
            self._settle(certain.safe, certain.mines)
            return Need("count")
        self._settle(stalled.safe & in_sight, stalled.mines & in_sight)
        return Need("frontier")

    def _settle(self, safe: CellMask, mines: CellMask) -> None:
        self.known.learn(Decided(safe, mines))
        self.settled |= safe

    def _settle_singles(self, cells: CellMask) -> None:
        """A number that frees one of its neighbours frees them all."""
        grid, mines = self.known.grid, self.known.mines
        blocks = grid.geometry.blocks
        numbers = grid.geometry.spread(cells) & grid.opened
        while numbers and cells & ~self.settled:
            index = numbers.bit_length() - 1
            numbers ^= 1 << index
            if (blocks[index] & mines).bit_count() == grid.number_at(index):
                self.settled |= blocks[index] & ~mines

    def _by_pairs(
        self, cells: CellMask, trial: Knowledge, budget: Budget, among: CellMask = EVERYWHERE
    ) -> Need | None:
        """If it fails, `trial` is left with all that singles and pairs give."""
        rounds: Rounds = []
        fresh = trial.undecided
        while cells & ~trial.safe:
            if not (found := next_round(trial, budget, among)):
                return None
            rounds.append([each._replace(needs=each.needs & fresh) for each in found])
            for deduction in found:
                trial.learn(Decided(deduction.safe, deduction.mines))
        chain = support(rounds, cells & fresh, budget)
        pattern = longest_pattern(chain, self.known)
        for deduction in chain:
            self._settle(deduction.safe, deduction.mines)
        self._settle_singles(cells)
        return Need("pair", pattern)
