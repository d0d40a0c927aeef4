"""Plays a known layout by logic alone, to grade it.

Knowing the layout is only a shortcut: every cell that it decides, a player could prove.
"""

from fairmines.engine.board import Grade
from fairmines.engine.budget import Budget
from fairmines.engine.certainty import by_count, by_frontier
from fairmines.engine.frontier_sweep import Region, split
from fairmines.engine.geometry import CellMask, Geometry, indices
from fairmines.engine.local_deductions import adjacent_pairs, distant_pairs


class Solver:
    """`safe` and `mines` are the cells still undecided. `grade` is what it has needed so far."""

    __slots__ = ("_budget", "_round_cost", "geometry", "grade", "mines", "opened", "safe")

    def __init__(
        self, geometry: Geometry, mines: CellMask, start: CellMask, budget: Budget
    ) -> None:
        self.geometry = geometry
        self.opened = start
        self.safe = geometry.cells ^ mines ^ start
        self.mines = mines
        self.grade: Grade = "easy"
        self._budget = budget
        # A round is about 16 operations on the whole board. Each takes half a step, and as much
        # again for every 800 bits.
        self._round_cost = 8 + geometry.span // 100

    def run(self) -> bool:
        """Whether the four techniques clear the board."""
        while not self.run_local():
            decided = self._sweep()
            if not decided:
                return False
            self.grade = "hard"
            self._take(decided)
        return True

    def run_singles(self) -> bool:
        """Whether `single` alone clears the board."""
        self._singles()
        return not self.safe

    def run_local(self) -> bool:
        """Whether `single` and `pair` clear the board."""
        geometry = self.geometry
        while clues := self._singles():
            # Two directions of a round each, and below, eight more.
            self._budget.spend(2 * self._round_cost)
            decided = adjacent_pairs(geometry.stride, clues, self.safe, self.mines)
            if not decided:
                self._budget.spend(8 * self._round_cost)
                decided = distant_pairs(geometry, clues, self.safe, self.mines)
                if not decided:
                    break
            if self.grade == "easy":
                self.grade = "medium"
            self._take(decided)
        return not self.safe

    def _take(self, decided: CellMask) -> None:
        freed = decided & self.safe
        self.opened |= freed
        self.safe ^= freed
        self.mines ^= decided & self.mines

    def _singles(self) -> CellMask:
        """Applies `single` until it stalls. Returns the numbers that still see safe cells.

        This is a deal's hottest loop, and bench/coach.py shows what knowing the layout saves over
        the coach's `single`. `Geometry.spread` is written out: `wide` is a set with its neighbours
        in the row, and shifting that by `row` adds the rest.
        """
        row, everywhere = self.geometry.stride, self.geometry.cells
        opened, safe, mines = self.opened, self.safe, self.mines
        rounds = 0
        while True:
            # A number beside no undecided mine frees its neighbours, ...
            wide = mines | mines << 1 | mines >> 1
            quiet = (wide | wide << row | wide >> row) ^ everywhere
            freeing = opened & quiet
            while freeing:
                rounds += 1
                wide = freeing | freeing << 1 | freeing >> 1
                freed = (wide | wide << row | wide >> row) & safe
                opened |= freed
                safe ^= freed
                freeing = freed & quiet
            # ... and one beside no undecided safe cell marks them.
            wide = safe | safe << 1 | safe >> 1
            clues = (wide | wide << row | wide >> row) & opened
            if not safe:
                break
            marking = opened ^ clues
            wide = marking | marking << 1 | marking >> 1
            found = (wide | wide << row | wide >> row) & mines
            mines ^= found
            rounds += 2
            if not found:
                break
        self.opened, self.safe, self.mines = opened, safe, mines
        # One spread, which `rounds` counts, is half a round. It is paid late, since it is bounded.
        self._budget.spend(rounds * self._round_cost // 2)
        return clues

    def _sweep(self) -> CellMask:
        """Some of what `frontier` and `count` decide; nothing only if they decide nothing."""
        geometry, mines, budget = self.geometry, self.mines, self._budget
        if not mines:
            return self.safe
        undecided = self.safe | mines
        blocks = geometry.blocks
        clues = [
            (cells := blocks[index] & undecided, (cells & mines).bit_count())
            for index in indices(self.opened & geometry.spread(undecided))
        ]
        regions = map(Region, sorted(split(clues, budget), key=len))

        # The total says nothing while the far cells could make up any count near the numbers.
        near = (undecided & geometry.spread(self.opened)).bit_count()
        most_near = min(near, sum([missing for _, missing in clues]))
        mines_left = mines.bit_count()
        far = undecided.bit_count() - near
        total_says_nothing = most_near < mines_left < far
        if not total_says_nothing:
            return by_count(list(regions), undecided, mines_left, budget).cells
        for region in regions:
            if decided := by_frontier(region, budget).cells:
                return decided
        return 0


# Each tells whether the techniques of a grade clear the board.
RUN_UP_TO = {"easy": Solver.run_singles, "medium": Solver.run_local, "hard": Solver.run}


def grade_of(geometry: Geometry, mines: CellMask, start: CellMask, budget: Budget) -> Grade | None:
    """The grade from a safe start, or None if the layout forces a guess."""
    solver = Solver(geometry, mines, start, budget)
    return solver.grade if solver.run() else None
