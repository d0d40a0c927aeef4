"""Makes a dense layout no-guess by moving mines wherever the solver stalls.

A number is unstuck by lifting the last mine that it sees, or by filling the last safe cell. Lifting
alone would push the mines ahead of the solver like snow before a plough, so whenever the undecided
part is denser than the board, a mine from there fills a cell instead.
"""

from random import Random

from fairmines.engine.board import Grade
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask, Geometry, first
from fairmines.engine.solver import RUN_UP_TO, Solver

# Walls force some lifts late on, so the undecided part is kept this many mines light.
_HEADROOM = 6


def repair(
    geometry: Geometry,
    mines: CellMask,
    start: CellMask,
    rng: Random,
    budget: Budget,
    hardest: Grade = "medium",
) -> tuple[CellMask, Grade]:
    """The repaired mines and their grade. Raises OutOfWork if the budget ends first.

    A moved mine changes numbers that earlier deductions used, so only a whole pass that needs no
    repair proves the result.
    """
    run = RUN_UP_TO[hardest]
    mover = _Mover(geometry, mines, start, rng)
    # A move is about 60 operations on the whole board, each dearer the larger the board is.
    move_cost = 40 + geometry.span // 30
    while True:
        solver = Solver(geometry, mover.mines, start, budget)
        if run(solver):
            return mover.mines, solver.grade
        while True:
            budget.spend(move_cost)
            mover.move_a_mine(solver)
            if run(solver):
                break


class _Mover:
    def __init__(self, geometry: Geometry, mines: CellMask, start: CellMask, rng: Random) -> None:
        self.mines = mines
        self._geometry = geometry
        self._rng = rng
        self._room = geometry.cells & ~geometry.spread(start)
        self._density = mines.bit_count() / self._room.bit_count()
        # These are never filled, or a wall could be breached and rebuilt for ever.
        self._lifted = 0

    def move_a_mine(self, solver: Solver) -> None:
        """Changes what one of the solver's numbers sees, and keeps its knowledge in step."""
        seen = self._geometry.spread(solver.opened)
        source, target = self._fill(solver, seen) or self._lift(solver, seen)
        self.mines ^= source | target
        # The moved mine is undecided only if its new cell was.
        solver.mines = (solver.mines & ~source) | (target & solver.safe)
        solver.safe = (solver.safe & ~target) | source
        solver.opened &= ~target

    def _fill(self, solver: Solver, seen: CellMask) -> tuple[CellMask, CellMask] | None:
        fair_share = self._density * (solver.mines | solver.safe).bit_count()
        if solver.mines.bit_count() + _HEADROOM <= fair_share:
            return None
        ways_on = solver.safe & seen
        spare, gaps = solver.mines & ~seen, ways_on & ~self._lifted
        if not (spare and gaps and ways_on.bit_count() > 1):
            return None
        last_gaps = self._last(solver, ways_on) & gaps
        return self._pick(spare), self._pick(last_gaps or gaps)

    def _lift(self, solver: Solver, seen: CellMask) -> tuple[CellMask, CellMask]:
        blocking = solver.mines & seen
        source = self._pick(
            self._last(solver, blocking)
            or blocking
            # With no undecided mine in sight, a wall of found mines hides the safe cells.
            or self.mines & seen & self._geometry.spread(solver.safe | solver.mines)
            or self.mines
        )
        self._lifted |= source
        out_of_sight, already_open = solver.safe & ~seen, solver.opened & self._room
        return source, self._pick(out_of_sight or already_open or solver.safe)

    def _last(self, solver: Solver, cells: CellMask) -> CellMask:
        """Those of the cells that are the only one of them beside some number."""
        row = self._geometry.stride
        left, right = cells << 1, cells >> 1
        # Whether a row of three holds any of them, and whether several; then three such rows.
        some, several = cells | left | right, cells & left | right & (cells | left)
        above, below = some << row, some >> row
        several |= several << row | several >> row | some & above | below & (some | above)
        return self._geometry.spread((some | above | below) & ~several & solver.opened) & cells

    def _pick(self, cells: CellMask) -> CellMask:
        """One of the cells, by thinning them at random."""
        for _ in range(cells.bit_count().bit_length()):
            cells = cells & self._rng.getrandbits(self._geometry.span) or cells
        return first(cells)
